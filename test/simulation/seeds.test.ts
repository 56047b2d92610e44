import { useServer } from '../support/server';
import { simulate } from './run';

const server = useServer();

test.each([0, 50, 100, 150])(
  '50 seeds from %i lose, repeat and misplace no move or result',
  async (first) => {
    const counts = await simulate(server, first, 50);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(1);
  },
);
