/**
 * Reads an exported file. Nothing in it is trusted: every move passes through the rules.
 * @module
 */
import * as v from 'valibot';
import { puzzleAt } from '../../engine/address';
import { DAY_MS, dayOf } from '../../engine/core/dates';
import { formatNumbered, parseNumbered, playMoves } from '../../engine/core/line';
import { quote, type Message } from '../../engine/core/message';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { ok, refuse, type Result } from '../../engine/core/result';
import { GAME_NAMES } from '../../engine/games/names';
import { HOLE_LABELS, THEMES } from '../../engine/play/preferences';
import { MAX_MERGED_TRIES, type PlayerData } from '../merge';
import { MAX_GAMES } from '../room';
import { yielding } from '../yielding';
import { FORMAT } from './export';
import { saveTry } from './games';
import { Count, SavedResult, SavedTry, VERSION, type SavedGame } from './schemas';

/** The most games, results or dailies in a file, and the most games that importing may lead to. */
export const MAX_IMPORTED = 10 * MAX_GAMES;

const Time = v.pipe(v.string(), v.maxLength(40), v.transform(Date.parse), Count);
const IsoDate = v.pipe(
  v.string(),
  v.check((date) => dayOf(date) >= 0),
);
const Run = v.pipe(
  v.strictTuple([IsoDate, IsoDate]),
  v.check(([first, last]) => first <= last),
);
const Runs = v.pipe(v.array(Run), v.maxLength(MAX_IMPORTED));
const Try = v.object({
  ...SavedTry.entries,
  moves: v.pipe(v.string(), v.maxLength(2000), v.regex(/^(\d+-\d+( \d+-\d+)*)?$/)),
  time: Time,
});
const Address = v.pipe(v.string(), v.maxLength(4096));
const Game = v.object({
  puzzle: Address,
  current: Try,
  earlier: v.pipe(v.array(Try), v.maxLength(MAX_MERGED_TRIES)),
});
const Score = { ...SavedResult.entries, time: Time };
const Best = v.object({ puzzle: Address, ...Score });
const Daily = v.object({ game: v.picklist(GAME_NAMES), date: IsoDate, ...Score });
/** Its items are checked one by one, so that other requests can run between them. */
const List = v.custom<unknown[]>(Array.isArray);
const File = v.object({
  version: v.literal(VERSION),
  settings: v.partial(
    v.object({
      coach: v.object({ value: v.boolean(), time: Time }),
      labels: v.object({ value: v.picklist(HOLE_LABELS), time: Time }),
      theme: v.object({ value: v.picklist(THEMES), time: Time }),
    }),
  ),
  streaks: v.object({ pegs: Runs, tiles: Runs }),
  games: List,
  results: List,
  dailies: List,
});

class Refused extends Error {
  constructor(readonly reason: Message) {
    super(reason.kind);
  }
}

function checked<T>(schema: v.GenericSchema<unknown, T>, found: unknown, place: string): T {
  const parsed = v.safeParse(schema, found, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const path = [place, v.getDotPath(parsed.issues[0])].filter(Boolean).join('.');
  throw new Refused({ kind: 'import.badPart', place: path });
}

function puzzleOf(address: string, place: string): Puzzle {
  const puzzle = puzzleAt(address);
  if (puzzle) return puzzle;
  throw new Refused({ kind: 'import.badPart', place: `${place}.puzzle` });
}

function readGame(found: unknown, place: string): [string, SavedGame] {
  const game = checked(Game, found, place);
  const puzzle = puzzleOf(game.puzzle, place);
  const [current, ...earlier] = [game.current, ...game.earlier].map((each) => {
    const moves = parseNumbered(each.moves);
    const line = playMoves(puzzle.rules, puzzle.start, moves);
    if (!line.ok) {
      const move = quote(formatNumbered([moves[line.index]]));
      throw new Refused({ kind: 'import.illegalMove', place, move });
    }
    if (each.cursor > moves.length) throw new Refused({ kind: 'import.badPart', place });
    return saveTry(puzzle, { ...each, line: line.value });
  });
  const tries = { current, earlier: earlier.filter(({ moves }) => moves) };
  return [puzzle.key, { puzzle: addressOf(puzzle), ...tries, screen: {} }];
}

async function readAll(found: unknown, now: number): Promise<PlayerData> {
  const { settings, streaks, games, results, dailies } = checked(File, found, '');
  if (Math.max(games.length, results.length, dailies.length) > MAX_IMPORTED) {
    throw new Refused({ kind: 'import.tooMany', most: MAX_IMPORTED });
  }
  const all: PlayerData = { settings, games: [], results: [], dailies: [], streaks: [] };
  for await (const [at, game] of yielding(games.entries())) {
    all.games.push(readGame(game, `games.${at}`));
  }
  for await (const [at, result] of yielding(results.entries())) {
    const { puzzle, ...score } = checked(Best, result, `results.${at}`);
    all.results.push([puzzleOf(puzzle, `results.${at}`).key, score]);
  }
  for await (const [at, result] of yielding(dailies.entries())) {
    const { game, date, ...score } = checked(Daily, result, `dailies.${at}`);
    all.dailies.push([`${game}:${date}`, score]);
  }
  for (const game of GAME_NAMES) {
    all.streaks.push([game, streaks[game].map(([first, last]) => [dayOf(first), dayOf(last)])]);
  }
  // A time far in the future would win every later merge.
  const tries = all.games.flatMap(([, { current, earlier }]) => [current, ...earlier]);
  for (const each of [...tries, ...Object.values(settings)]) {
    each.time = Math.min(each.time, now + DAY_MS);
  }
  return all;
}

/** What a file holds, or what is wrong with it. */
export async function readExport(text: string, now: number): Promise<Result<PlayerData>> {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    return refuse({ kind: text.includes(`"${FORMAT}"`) ? 'import.cutOff' : 'import.wrongFile' });
  }
  if (found?.format !== FORMAT) return refuse({ kind: 'import.wrongFile' });
  if (found.version > VERSION) return refuse({ kind: 'import.newer' });
  try {
    return ok(await readAll(found, now));
  } catch (error) {
    if (error instanceof Refused) return refuse(error.reason);
    throw error;
  }
}
