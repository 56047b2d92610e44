/** Fills a data folder with players, far faster than playing their games over HTTP would. */
import { randomBytes } from 'node:crypto';
import pino from 'pino';
import type { Move, Position } from '../src/engine/core/game';
import { formatNumbered } from '../src/engine/core/line';
import { ENGLISH } from '../src/engine/games/pegs/board/named';
import { pegPuzzle } from '../src/engine/games/pegs/puzzle';
import { playTyped } from '../src/engine/play/input';
import { newPlay, type Play } from '../src/engine/play/play';
import { scoreOf } from '../src/engine/play/score';
import { signed } from '../src/players/cookie';
import { VERSION } from '../src/players/format/schemas';
import { LIFETIME_MS } from '../src/players/lifetime';
import { firstPass, Loader } from '../src/players/loader';
import { openStore } from '../src/players/open';
import { centralWin } from './games';

const log = pino({ enabled: false });

function played(start: Position, moves: readonly Move[]): Play {
  const text = formatNumbered(moves);
  const play = playTyped(newPlay(pegPuzzle(ENGLISH, start)), text);
  if (play.screen.refused) throw new Error(`${text} was refused`);
  return play;
}

/** Won games of 16 jumps, each from a start of its own. */
function wonGames(count: number): Play[] {
  const plays = new Map<string, Play>();
  for (let seed = 0; plays.size < count; seed++) {
    const { moves, positions } = centralWin(`stored ${seed}`);
    const play = played(positions[15], moves.slice(15));
    plays.set(play.puzzle.key, play);
  }
  return [...plays.values()];
}

/** Stores players who each have `games` games and as many results, and gives their cookies. */
export async function storePlayers(
  dataDir: string,
  count: number,
  games: number,
): Promise<string[]> {
  const { store, secret, cookieName } = await openStore({ dataDir }, log);
  const model = new Loader(store, Date.now(), log).create();
  for (const play of wonGames(games)) {
    await model.games.save(play);
    await model.results.save(play.puzzle.key, scoreOf(play));
  }
  const changes = model.changes();
  const expires = Date.now() + LIFETIME_MS;
  const ids = Array.from({ length: count }, () => randomBytes(24).toString('base64url'));
  await store.exclusive([], (write) =>
    Promise.all(
      ids.map((id) => {
        const player = { version: VERSION, ...firstPass(id) };
        const text = JSON.stringify({ cookie: { expires: new Date(expires) }, player });
        return write([{ ...changes, owner: `player:${player.id}` }], { id, text, expires });
      }),
    ),
  );
  await store.close();
  return ids.map((id) => `${cookieName}=${signed(id, secret)}`);
}
