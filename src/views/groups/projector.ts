/**
 * The page for the front of the room: a board, its sum in large type, and the class's code.
 *
 * @module
 */
import { formatMoves, type Line } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { type Move, outcomeOf } from '../../engine/core/rules';
import { type BoardView, boardView } from '../board/board';
import { previewCalculation, writeCalculation } from '../language/cells';
import { type Page, template, type Viewer } from '../viewer';
import { assignmentUrl } from './assignment';
import { typedWay } from './cards';
import { groupUrl } from './links';
import { groupsLayout } from './page';
import type { ShownGroup } from './types';

/** What is on the board. `asking` is the move whose result is still hidden. */
export interface ProjectedBoard {
  puzzle: Puzzle;
  line: Line;
  selected: number;
  asking?: Move;
}

const render = template<{
  url: string;
  /** The fields of the address that stay the same from move to move. */
  place: Record<string, number>;
  moves: string;
  selected: number;
  board: BoardView;
  sum: string | undefined;
  /** The line after the move that is asked about. */
  revealed: string | undefined;
  isOver: boolean;
  code: string | undefined;
  links: { back: string; again: string | false; next: string | false };
}>('groups/projector');

/** `/groups/ID/projector`, with the puzzle that is `number` in its assignment. */
export function projectorPage(
  viewer: Viewer,
  group: ShownGroup,
  assignment: { id: number; size: number },
  number: number,
  { puzzle, line: { moves, positions }, selected, asking }: ProjectedBoard,
): Page {
  const position = positions[moves.length];
  const last = moves.length - 1;
  const urlOf = (at: number): string =>
    `${assignmentUrl(group.id, assignment.id, 'projector')}&number=${at}`;
  const body = render(viewer, {
    url: groupUrl(group.id, 'projector'),
    place: { assignment: assignment.id, number },
    moves: formatMoves(moves),
    selected,
    board: boardView(viewer, puzzle, position, {
      selected,
      arrows: asking ? [{ kind: 'played', move: asking }] : [],
    }),
    sum: asking
      ? previewCalculation(viewer, puzzle, position, asking)
      : moves[last] && writeCalculation(viewer, puzzle, positions[last], moves[last]),
    revealed: asking && formatMoves([...moves, asking]),
    isOver: outcomeOf(puzzle.rules, position) !== 'playing',
    code: typedWay(viewer, group)?.code,
    links: {
      back: assignmentUrl(group.id, assignment.id),
      again: moves.length > 0 && urlOf(number),
      next: number < assignment.size && urlOf(number + 1),
    },
  });
  return { ...groupsLayout(viewer.t('work.projector'), body), puzzle, isBare: true };
}
