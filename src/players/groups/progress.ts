/**
 * Copies a member's progress on a group's puzzles into the group's records. Only what was played
 * on this server gets there, so imported results never count.
 *
 * @module
 */
import { DAY_MS } from '../../engine/core/dates';
import { formatMoves } from '../../engine/core/line';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { isBetter, mergeResults, type BestScore } from '../../engine/core/score';
import { quizOf } from '../../engine/games';
import type { GameName } from '../../engine/games/names';
import { resultKeyOf } from '../../engine/lessons/lessons';
import { mergeEfforts } from '../../engine/play/effort';
import { movesMade, type Play } from '../../engine/play/play';
import { scoreOf, skipsAnswers } from '../../engine/play/score';
import type { CommandResult } from '../../engine/play/reduce';
import { unpackTry } from '../../engine/play/tries';
import { Player } from '../player';
import { yielding } from '../yielding';
import { findTask, MAX_TASKS } from './assignments';
import { Group, groupsOf } from './group';
import { MOVES, type Row, ROWS } from './work-schemas';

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

/** Saves a member's row. It keeps the latest tasks that were removed, in case they are set again. */
function saveRow(group: Group, memberId: string, row: Row, now: number): void {
  const hidden = Object.keys(row).filter((id) => !isShown(group, id, now));
  const removedTasks = new Set(hidden.filter((id) => !id.includes(':')).slice(-MAX_TASKS));
  const kept = { ...row };
  for (const id of hidden.filter((each) => !removedTasks.has(each))) {
    delete kept[id];
    group.records.setText(`${MOVES.prefix}${memberId}:${id}`, undefined);
  }
  group.records.set(ROWS.prefix + memberId, kept);
  group.renew();
}

/** Copies the try on the board into the attempt `id` of a row. `score` is given if it has just ended. */
function noteTry(
  group: Group,
  memberId: string,
  row: Row,
  id: string,
  play: Play,
  score?: BestScore,
): Row {
  const old = row[id];
  const bestWin = score?.won ? mergeResults(old?.bestWin ?? score, score) : old?.bestWin;
  if (bestWin && bestWin === old?.bestWin) return row;
  if (play.current.cursor) {
    const moves = { address: addressOf(play.puzzle), moves: formatMoves(movesMade(play)) };
    group.records.set(`${MOVES.prefix}${memberId}:${id}`, moves);
  }
  // The counts stop at the first win, where they are those of the player's own result.
  const counts = bestWin ? play.effort : mergeEfforts(play.effort, { ...play.effort, ...old });
  const { tries, sawHelp, wrongAnswers = 0 } = old?.bestWin ? old : counts;
  const unanswered = bestWin ? bestWin.unanswered : skipsAnswers(play);
  const attempt = { tries, sawHelp, wrongAnswers, unanswered, bestWin };
  return JSON.stringify(attempt) === JSON.stringify(old) ? row : { ...row, [id]: attempt };
}

/** A member's row after one command. `taskId` names the group's task for the command's puzzle, if any. */
function noteCommand(
  group: Group,
  memberId: string,
  row: Row,
  taskId: string | undefined,
  { play, score, dailyWin }: CommandResult,
  now: number,
): Row {
  const { puzzle, current, screen, effort } = play;
  if (current.imported) return row;
  const hasBegun = screen.moved || effort.wrongAnswers || current.helped;
  // Each id that the puzzle can have in a row, and the score that counts there.
  const scores = new Map([[taskId, score]]);
  if (puzzle.daily)
    scores.set(dailyId(puzzle.game, puzzle.daily), dailyWin?.isInTime ? score : undefined);
  for (const [id, counted] of scores) {
    if (id && isShown(group, id, now) && (row[id] || hasBegun))
      row = noteTry(group, memberId, row, id, play, counted);
  }
  return row;
}

/**
 * Notes a batch of commands on one puzzle in each group of the player's that shows it. Each row is
 * read and saved once, however long the batch is.
 */
export async function noteProgress(
  player: Player,
  results: readonly CommandResult[],
): Promise<void> {
  if (!results.length) return;
  const { puzzle } = results[0].play;
  const { now } = player.transaction;
  for (const { group, role } of await groupsOf(player)) {
    const taskId = findTask(group.value.tasks, puzzle)?.id;
    if (!role.member || !(taskId || (puzzle.daily && role.kind === 'friends'))) continue;
    const before = await group.row(role.member);
    let row = before;
    for (const result of results) row = noteCommand(group, role.member, row, taskId, result, now);
    if (row !== before) saveRow(group, role.member, row, now);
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
    if (!(await player.games.has(puzzle))) continue;
    const play = { ...(await player.games.open(puzzle)), mustAnswer: !!quizOf(puzzle) };
    const best = await player.results.best(resultKeyOf(puzzle));
    const effort = best?.firstWin ?? play.effort;
    const tries = [...play.earlier.map((each) => unpackTry(puzzle, each)).reverse(), play.current];
    let latest: Play | undefined;
    for (const current of tries) {
      const isThisTask = resultKeyOf({ ...puzzle, lesson: current.lesson }) === resultKeyOf(puzzle);
      if (!isThisTask || current.imported || current.copied || !current.line.moves.length) continue;
      latest = { ...play, current, effort };
      row = noteTry(group, memberId, row, id, latest, scoreOf(latest));
    }
    // No try may still show the best win, so the saved result is copied too. A task with a quiz is
    // skipped, because a result does not record whether its answers were typed.
    const isOwn = best && !best.imported && !tries.some(({ imported }) => imported);
    if (latest && isOwn && !play.mustAnswer)
      row = noteTry(group, memberId, row, id, latest, { ...best, firstWin: undefined });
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
