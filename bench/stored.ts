/** Fills a data folder with players, far faster than playing their games over HTTP would. */
import { randomBytes } from 'node:crypto';
import { sign } from 'cookie-signature';
import pino from 'pino';
import { formatNumbered } from '../src/engine/core/line';
import type { Move, Position } from '../src/engine/core/rules';
import { ENGLISH } from '../src/engine/games/pegs/board/named';
import { pegPuzzle } from '../src/engine/games/pegs/puzzle';
import { playTyped } from '../src/engine/play/input';
import { newPlay, type Play } from '../src/engine/play/play';
import { scoreOf } from '../src/engine/play/score';
import { playerRefOf } from '../src/players/devices/device';
import { VERSION } from '../src/players/format/schemas';
import { LIFETIME_MS } from '../src/players/lifetime';
import { Players } from '../src/players/players';
import { openStore } from '../src/players/stores/open';
import { centralWin } from './games';

const log = pino({ enabled: false });

function played(start: Position, moves: readonly Move[]): Play {
  const text = formatNumbered(moves);
  const play = playTyped(newPlay(pegPuzzle(ENGLISH, start)), text);
  if (play.screen.refused) throw new Error(`${text} was refused`);
  return play;
}

/** Won games of 16 jumps, each from a start of its own. */
export function wonGames(count: number): Play[] {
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
  const { store, secret, cookieName } = await openStore({ dataDir }, Date.now, log);
  const transaction = new Players(store, Date.now, log).read();
  const model = transaction.createPlayer();
  for (const play of wonGames(games)) {
    await model.games.save(play);
    await model.results.save(play.puzzle.key, scoreOf(play), play.effort);
  }
  const [changes] = transaction.changes();
  const ids = Array.from({ length: count }, () => randomBytes(24).toString('base64url'));
  await Promise.all(
    ids.map(async (id) => {
      const player = { version: VERSION, ...playerRefOf({ id }) };
      const session = JSON.stringify({ player, renewed: Date.now(), lifetime: LIFETIME_MS });
      await store.exclusive([], (write) => write([{ ...changes, bucket: `player:${player.id}` }]));
      await store.saveSession(id, session, Date.now() + LIFETIME_MS);
    }),
  );
  await store.close();
  return ids.map((id) => `${cookieName}=${encodeURIComponent(`s:${sign(id, secret)}`)}`);
}
