/**
 * Copies a member's progress on a group's puzzles into the group's records. Only what was played
 * on this server gets there, so imported results never count.
 *
 * @module
 */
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
import type { Player } from '../player';
import { yielding } from '../yielding';
import { openAssignments, placementsOf, puzzleOfTask, tasksOf } from './assignments';
import { type Group, groupsOf } from './group';
import { addWrongSums, isRecent, markChanged, saveRow } from './rows';
import { MOVES, type Row, rowKey, STUCK, type Stuck, type Task } from './work-schemas';

/** A pupil who has not won after this many tries, or this many wrong answers, is stuck. */
const STUCK_AFTER = 3;

/** The id that a daily puzzle has in a row. */
export function dailyId(game: GameName, date: string): string {
  return `${game}:${date}`;
}

/** Copies the try on the board into the attempt `id` of the row with this key. `score` is given if it has just ended. */
function noteTry(
  group: Group,
  key: string,
  row: Row,
  id: string,
  play: Play,
  score?: BestScore,
): Row {
  const old = row[id];
  const bestWin = score?.won ? mergeResults(old?.bestWin ?? score, score) : old?.bestWin;
  if (bestWin && bestWin === old?.bestWin) return row;
  // A worse win can still add a star, but its moves do not replace those of the best.
  const isBest = !old?.bestWin || (score && isBetter(score, old.bestWin));
  if (isBest && play.current.cursor) {
    const moves = { address: addressOf(play.puzzle), moves: formatMoves(movesMade(play)) };
    group.records.set(`${MOVES.prefix}${key}:${id}`, moves);
  }
  // The counts stop at the first win, where they are those of the player's own result.
  const counts = bestWin ? play.effort : mergeEfforts(play.effort, { ...play.effort, ...old });
  const { tries, sawHelp, wrongAnswers = 0 } = old?.bestWin ? old : counts;
  const unanswered = bestWin ? bestWin.unanswered : skipsAnswers(play);
  const attempt = { tries, sawHelp, wrongAnswers, unanswered, bestWin };
  return JSON.stringify(attempt) === JSON.stringify(old) ? row : { ...row, [id]: attempt };
}

/** Notes commands in the attempt `id` of the row with this key, and gives the row. */
async function noteCommands(
  group: Group,
  key: string,
  id: string,
  results: readonly CommandResult[],
  now: number,
): Promise<Row> {
  const before = await group.row(key);
  let row = before;
  for await (const { play, score } of yielding(results)) {
    const hasBegun = play.screen.moved || play.effort.wrongAnswers || play.current.helped;
    if (row[id] || hasBegun) row = noteTry(group, key, row, id, play, score);
  }
  if (row !== before) saveRow(group, key, row, now);
  return row;
}

/** Notes whether a pupil is stuck on the task that they have just played. */
async function noteStuck(group: Group, memberId: string, latest: Stuck): Promise<void> {
  const { bestWin, tries, wrongAnswers } = latest.attempt;
  const isStuck = !bestWin && Math.max(tries, wrongAnswers) >= STUCK_AFTER;
  const text = isStuck ? JSON.stringify(latest) : undefined;
  if (text === (await group.records.text(STUCK.prefix + memberId))) return;
  group.records.setText(STUCK.prefix + memberId, text);
  markChanged(group);
}

/** Notes commands in each of a member's open assignments that has their puzzle. */
async function noteInAssignments(
  group: Group,
  memberId: string,
  results: readonly CommandResult[],
  now: number,
): Promise<void> {
  const placements = await placementsOf(group, memberId, results[0].play.puzzle);
  for (const { assignment, task } of placements) {
    const key = rowKey(memberId, assignment.id);
    const attempt = (await noteCommands(group, key, task.id, results, now))[task.id];
    // Only the newest assignment gets the rest, so that the class's summary counts each sum once.
    if (group.value.kind !== 'class' || assignment !== placements[0].assignment) continue;
    const sums = results.flatMap(({ wrongAnswer }) => wrongAnswer ?? []);
    await addWrongSums(
      group,
      key,
      sums.map((sum) => ({ task: task.id, ...sum })),
    );
    if (attempt)
      await noteStuck(group, memberId, { assignment: assignment.id, task: task.id, attempt });
  }
}

/** Notes a batch of commands on one puzzle in each group of the player's that shows it. */
export async function noteProgress(player: Player, batch: readonly CommandResult[]): Promise<void> {
  const results = batch.filter(({ play }) => !play.current.imported);
  if (!results.length) return;
  const { game, daily } = results[0].play.puzzle;
  const { now } = player.transaction;
  for (const { group, role } of await groupsOf(player)) {
    if (!role.member) continue;
    await noteInAssignments(group, role.member, results, now);
    if (role.kind !== 'friends' || !daily || !isRecent(daily, now)) continue;
    const inTime = results.map(({ play, score, dailyWin }) => ({
      play,
      score: dailyWin?.isInTime ? score : undefined,
    }));
    await noteCommands(group, role.member, dailyId(game, daily), inTime, now);
  }
}

/** Notes what a player had played of some puzzles, given by id, in the row with this key. */
async function noteEarlierPuzzles(
  group: Group,
  key: string,
  player: Player,
  puzzles: Iterable<[string, Puzzle]>,
): Promise<void> {
  const before = await group.row(key);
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
      row = noteTry(group, key, row, id, latest, scoreOf(latest));
    }
    // No try may still show the best win, so the saved result is copied too. A task with a quiz is
    // skipped, because a result does not record whether its answers were typed.
    const isOwn = best && !best.imported && !tries.some(({ imported }) => imported);
    if (latest && isOwn && !play.mustAnswer)
      row = noteTry(group, key, row, id, latest, { ...best, firstWin: undefined });
  }
  if (row !== before) saveRow(group, key, row, player.transaction.now);
}

/** Notes what a member had played of an assignment's tasks before they were set. */
export function noteEarlierTasks(
  group: Group,
  memberId: string,
  player: Player,
  assignmentId: number,
  tasks: readonly Task[],
): Promise<void> {
  function* puzzles(): Generator<[string, Puzzle]> {
    for (const task of tasks) yield [task.id, puzzleOfTask(task)];
  }
  return noteEarlierPuzzles(group, rowKey(memberId, assignmentId), player, puzzles());
}

/** Notes what a new member had played of their open work, and of `dailies`, which are given by id. */
export async function noteEarlierPlay(
  group: Group,
  memberId: string,
  player: Player,
  dailies: ReadonlyMap<string, Puzzle> = new Map(),
): Promise<void> {
  for (const assignment of openAssignments(group, memberId)) {
    const tasks = await tasksOf(group, assignment, memberId);
    await noteEarlierTasks(group, memberId, player, assignment.id, tasks);
  }
  if (group.value.kind === 'friends') await noteEarlierPuzzles(group, memberId, player, dailies);
}
