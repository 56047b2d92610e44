import { useServer } from '../support/server';
import { simulate } from './run';

const server = useServer();

/** `SEED=697` replays that seed alone. */
const { SEED } = process.env;
const blocks = SEED
  ? [[Number(SEED), 1]]
  : Array.from({ length: 20 }, (_, at) => [200 + 100 * at, 100]);

test.each(blocks)(
  'from seed %i, %i runs lose, repeat and misplace no move or result',
  async (first, count) => {
    const { wins } = await simulate(server, first, count);
    expect(wins).toBeGreaterThanOrEqual(Math.floor(count / 4));
  },
  300_000,
);
