/**
 * Copies a member's progress on a group's puzzles into the group's records. Only what was played
 * on this server gets there, so imported results never count.
 *
 * @module
 */
import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../../engine/core/dates';
import { formatMoves } from '../../engine/core/line';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { isBetter, type Score } from '../../engine/core/score';
import type { GameName } from '../../engine/games/names';
import { lessonStepOf } from '../../engine/lessons/lessons';
import { movesMade, type Play, withHelp } from '../../engine/play/play';
import { scoreOf } from '../../engine/play/score';
import type { StepResult } from '../../engine/play/step';
import { unpackTry } from '../../engine/play/tries';
import { Player } from '../player';
import { yielding } from '../yielding';
import { Group, groupsOf, taskId } from './group';
import { MOVES, type Row, ROWS, SavedAttempt } from './schemas';

/** A table shows one week, so older daily puzzles are dropped. */
const DAILY_KEPT_MS = 9 * DAY_MS;

/** The id that a daily puzzle has in a row. */
export function dailyId(game: GameName, date: string): string {
  return `${game}:${date}`;
}

/** Whether the group shows the puzzle with this id, or soon will. */
function isShown({ value }: Group, id: string, now: number): boolean {
  const date = id.split(':')[1];
  if (!date) return value.tasks.some((task) => task.id === id);
  return value.kind === 'friends' && Math.abs(now - Date.parse(date)) < DAILY_KEPT_MS;
}

/** Saves a member's row, less the puzzles that the group no longer shows. */
function saveRow(group: Group, memberId: string, row: Row, now: number): void {
  const kept: Row = {};
  for (const id in row) {
    if (isShown(group, id, now)) kept[id] = row[id];
    else group.records.setText(`${MOVES.prefix}${memberId}:${id}`, undefined);
  }
  group.records.set(ROWS.prefix + memberId, kept);
  group.renew();
}

/** Adds the try on the board to the attempt `id` of a row. `score` is given if it has just ended. */
function noteTry(
  group: Group,
  memberId: string,
  row: Row,
  id: string,
  play: Play,
  score?: Score,
): Row {
  const old = row[id];
  const isBest = score?.won && (!old?.bestWin || isBetter(score, old.bestWin));
  if (old?.bestWin && !isBest) return row;
  if (play.current.cursor && (isBest || !play.current.imported)) {
    const moves = { address: addressOf(play.puzzle), moves: formatMoves(movesMade(play)) };
    group.records.set(`${MOVES.prefix}${memberId}:${id}`, moves);
  }
  const { tries, sawHelp: isHelped } = play.effort;
  // A lesson's own guidance counts as help, which would mark every pupil alike.
  const sawHelp = old?.sawHelp || ((isHelped || play.current.helped) && !lessonStepOf(play.puzzle));
  const counts = { tries, sawHelp, wrongAnswers: play.wrongAnswers ?? 0 };
  const attempt: SavedAttempt = old?.bestWin ? old : { ...old, ...counts };
  if (isBest) return { ...row, [id]: { ...attempt, bestWin: score } };
  return isDeepStrictEqual(attempt, old) ? row : { ...row, [id]: attempt };
}

/** Whether a move has just been made without the arithmetic that its task asks for. */
function skipsSums({ value }: Group, id: string, { puzzle, screen }: Play): boolean {
  if (!screen.moved || puzzle.sums) return false;
  return value.tasks.some((task) => task.id === id && task.address.includes('&sums='));
}

/** Notes a command of the play page in each group of the player's that shows its puzzle. */
export async function noteStep(player: Player, result: StepResult): Promise<void> {
  if (!player.profile.value.groups) return;
  const { play, dailyWin } = result;
  const { game, key, daily } = play.puzzle;
  // Each id that the puzzle can have in a row, and whether a win counts there.
  const ids = new Map([[taskId(key), true]]);
  if (daily) ids.set(dailyId(game, daily), dailyWin?.isInTime ?? false);
  const hasBegun = play.screen.moved || play.wrongAnswers || play.current.helped;

  for (const { group, role } of await groupsOf(player)) {
    for (const [id, counts] of ids) {
      if (!role.member || !isShown(group, id, player.transaction.now)) continue;
      const row = await group.row(role.member);
      if (!row[id] && !hasBegun) continue;
      const { tries } = play.effort;
      const skips = skipsSums(group, id, play);
      // An imported try's moves may be someone else's.
      const isHelped = play.current.imported || skips || row[id]?.skippedSumsIn === tries;
      const judged = isHelped ? withHelp(play) : play;
      const score = counts && result.score ? scoreOf(judged) : undefined;
      let next = noteTry(group, role.member, row, id, judged, score);
      const attempt = next[id];
      if (skips && attempt) next = { ...next, [id]: { ...attempt, skippedSumsIn: tries } };
      if (next !== row) saveRow(group, role.member, next, player.transaction.now);
    }
  }
}

/** Notes what a member had played of these puzzles before the group showed them. They are given by id. */
export async function noteEarlierPlay(
  group: Group,
  memberId: string,
  player: Player,
  puzzles: ReadonlyMap<string, Puzzle>,
): Promise<void> {
  const before = await group.row(memberId);
  let row = before;
  for await (const [id, puzzle] of yielding(puzzles)) {
    if (row[id]?.bestWin || !(await player.games.has(puzzle))) continue;
    const play = await player.games.open(puzzle);
    const earlier = play.earlier.map((each) => unpackTry(puzzle, each)).reverse();
    const effort = play.effort;
    for (const current of [...earlier, play.current]) {
      if (current.imported || current.copied || !current.cursor) continue;
      const tried = { ...play, current, earlier: [], effort };
      row = noteTry(group, memberId, row, id, tried, scoreOf(tried));
    }
  }
  if (row !== before) saveRow(group, memberId, row, player.transaction.now);
}

/** Gives one member the attempts of another, wherever those are better. */
export async function mergeRows(
  group: Group,
  intoId: string,
  fromId: string,
  now: number,
): Promise<void> {
  const row = await group.row(intoId);
  for (const [id, attempt] of Object.entries(await group.row(fromId))) {
    const own = row[id]?.bestWin;
    const other = attempt?.bestWin;
    if (row[id] && !(other && (!own || isBetter(other, own)))) continue;
    row[id] = attempt;
    const moves = await group.records.text(`${MOVES.prefix}${fromId}:${id}`);
    group.records.setText(`${MOVES.prefix}${intoId}:${id}`, moves);
  }
  saveRow(group, intoId, row, now);
}
