/**
 * Reads version 1, in which the session held the whole player, and a game was one line of text.
 * @module
 */
import * as v from 'valibot';
import { puzzleWithKey } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { GAME_NAMES } from '../../engine/games/names';
import { scoreOf } from '../../engine/play/score';
import { unpackTry } from '../../engine/play/tries';
import { yielding } from '../yielding';
import { loadGame, saveTry, triesOf } from './games';
import type { PlayerRecord, PlayerData } from './kinds';
import { SavedGame, SavedRuns, type SavedResult, type SavedTry } from './schemas';

/** Moves, the cursor, and `h` for helped: `sqDr.1.h`. */
function readTry(puzzle: Puzzle, text: string, time: number): SavedTry {
  const [, moves, cursor, helped] = /^(\w*)\.(\d+)(\.h)?$/.exec(text) ?? [];
  if (cursor === undefined) throw new Error('The moves have no cursor');
  const notes = { cursor: Number(cursor), helped: !!helped, tookBack: false, copied: false, time };
  const read = unpackTry(puzzle, { moves, ...notes });
  return saveTry(puzzle, { ...read, tookBack: read.cursor < read.line.moves.length });
}

const unescape = (text: string): string => text.replace(/%25|%7C/g, decodeURIComponent);

function readGame(entry: string, time: number): [Puzzle, SavedGame] {
  const fields = entry.split('|');
  if (fields.length !== 11) throw new Error('Fields are missing or extra');
  const [key, , current, previous, selected, flags, hint, plan, lostAt, message, typed] = fields;
  const puzzle = puzzleWithKey(key);
  const game = v.parse(SavedGame, {
    puzzle: key,
    current: readTry(puzzle, current, time),
    earlier: previous ? [readTry(puzzle, previous, time - 1)] : [],
    screen: {
      selected: Number(selected),
      autoSelected: flags.includes('h'),
      message: message ? { kind: 'play.verbatim', text: unescape(message) } : undefined,
      refused: flags.includes('r'),
      typed: unescape(typed),
      hint,
      plan,
      lostAt: lostAt ? Number(lostAt) : undefined,
    },
  });
  loadGame(puzzle, game);
  return [puzzle, game];
}

/** Pieces left, turns, and a letter each for won, helped and centred: `1.18.wc`. */
function readScore(text: unknown, time: number): SavedResult {
  const parts = /^(\d{1,3})\.(\d{1,3})\.(w?)(h?)(c?)$/.exec(v.parse(v.string(), text));
  if (!parts) throw new Error('It is not a score');
  const [won, helped, centred] = parts.slice(3).map(Boolean);
  return { won, left: +parts[1], turns: +parts[2], helped, tookBack: false, centred, time };
}

/** Version 1 kept no result for a daily or a generated puzzle, so its won tries supply them. */
function addWins(entries: PlayerRecord[], puzzle: Puzzle, game: SavedGame): void {
  for (const current of triesOf(game)) {
    const score = scoreOf(loadGame(puzzle, { ...game, current, earlier: [], screen: {} }));
    if (!score.won) continue;
    const record = { ...score, edition: undefined, time: current.time };
    entries.push({ kind: 'results', key: puzzle.key, record });
    const wasDue = puzzle.daily && Date.parse(puzzle.daily) <= current.time;
    if (wasDue) entries.push({ kind: 'dailies', key: `${puzzle.game}:${puzzle.daily}`, record });
  }
}

/**
 * Reads a player who last moved at `time`.
 * @param setAside - is given each part that cannot be read, which is left out.
 */
export async function readVersion1(
  found: Record<string, unknown>,
  time: number,
  setAside: (part: unknown, cause: string) => void,
): Promise<PlayerData> {
  function tolerate<T>(part: unknown, read: () => T): T | undefined {
    try {
      return part === undefined ? undefined : read();
    } catch (error) {
      setAside(part, (error as Error).message);
    }
  }
  const listed = (part: unknown): unknown[] =>
    tolerate(part, () => v.parse(v.array(v.unknown()), part)) ?? [];
  const named = (part: unknown): [string, unknown][] =>
    Object.entries(tolerate(part, () => v.parse(v.record(v.string(), v.unknown()), part)) ?? {});

  const settings = found.coach === true ? { coach: { value: true, time } } : {};
  const entries: PlayerRecord[] = [];
  // The games have no times, only an order: the oldest first.
  for await (const [age, entry] of yielding(listed(found.games).toReversed().entries())) {
    tolerate(entry, () => {
      const [puzzle, game] = readGame(v.parse(v.string(), entry), time - age * 1000);
      entries.push({ kind: 'games', key: puzzle.key, record: game });
      addWins(entries, puzzle, game);
    });
  }
  for (const [key, text] of named(found.scores)) {
    tolerate({ [key]: text }, () =>
      entries.push({ kind: 'results', key: puzzleWithKey(key).key, record: readScore(text, time) }),
    );
  }
  for (const [game, runs] of named(found.streaks)) {
    tolerate({ [game]: runs }, () => {
      const key = v.parse(v.picklist(GAME_NAMES), game);
      entries.push({ kind: 'streaks', key, record: { runs: v.parse(SavedRuns, runs), time } });
    });
  }
  for (const part of listed(found.setAside)) setAside(part, 'It was set aside before');
  return { settings, entries };
}
