/**
 * The board for the front of the room. Its address holds the whole state, and nothing is saved.
 *
 * @module
 */
import { withQuiz } from '../../engine/address';
import { playMoves } from '../../engine/core/line';
import { unwrap } from '../../engine/core/result';
import { quizOf } from '../../engine/games';
import { puzzleOfTask, tasksOf } from '../../players/groups/assignments';
import { projectorPage } from '../../views/groups/projector';
import type { Routes } from '../http/context';
import { lineOf } from '../http/puzzle';
import { sendPage } from '../http/reply';
import { countOf, HttpError } from '../http/request';
import { allowIf, visitGroup } from './access';
import { assignmentIn } from './results';

/** Adds `/groups/ID/projector`. `number` is the puzzle's place in the assignment, and `cell` was just tapped. */
export function projectorRoute(router: Routes): void {
  router.get('/groups/:id/projector', async (ctx) => {
    const visit = await visitGroup(ctx);
    const { group, role, viewer } = visit;
    allowIf(role.isOwner);
    const assignment = await assignmentIn(ctx, visit);
    const tasks = assignment ? await tasksOf(group, assignment) : [];
    if (!assignment || !tasks.length) throw new HttpError(404, { kind: 'groups.nothingSet' });
    const number = countOf(ctx, 'number', tasks.length) || 1;
    // With the quiz on, the board does not give away the result of a move.
    const puzzle = withQuiz(puzzleOfTask(tasks[number - 1]));
    const { rules, start } = puzzle;
    const [from, to] = ['selected', 'cell'].map((name) => countOf(ctx, name, start.length) ?? 0);
    const line = lineOf(ctx, puzzle);
    const position = line.positions[line.moves.length];
    const move = from && to && rules.apply(position, { from, to }).ok ? { from, to } : undefined;
    // A move with a sum waits until its result is revealed. Any other is made at once.
    const asking = quizOf(puzzle) && move;
    const isMade = move && !asking;
    const board = {
      puzzle,
      line: isMade ? unwrap(playMoves(rules, start, [...line.moves, move])) : line,
      selected: asking ? from : position[to - 1] && to !== from ? to : 0,
      asking,
    };
    sendPage(ctx, projectorPage(viewer, group, assignment, number, board));
  });
}
