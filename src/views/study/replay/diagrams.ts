/**
 * A replay on paper: a diagram for each move, and one of the end.
 *
 * @module
 */
import { backendOf } from '../../../engine/games';
import type { Play } from '../../../engine/play/play';
import { arrowPath } from '../../board/arrow';
import type { DiagramView } from '../../board/diagram';
import { thumbnailView } from '../../board/thumbnail';
import { liveViewOf } from '../../games/live';
import { writeCalculation } from '../../language/cells';
import { goalText } from '../../parts/heading';
import { template, type Viewer } from '../../viewer';

const render = template<{
  goal: string | undefined;
  figures: { diagram: DiagramView; caption: string; calculation: string | undefined }[];
}>('study/replay/diagrams');

/** The diagrams, which only a printer shows. Each has the arrow of the move to be made from it. */
export function diagramsHtml(viewer: Viewer, { puzzle, current: { line } }: Play): string {
  const backend = backendOf(puzzle);
  const frame = liveViewOf(puzzle).frame(puzzle);
  const figures = line.positions.map((position, cursor) => {
    const diagram = thumbnailView(puzzle, position, true);
    const move = line.moves.at(cursor);
    if (!move) {
      return {
        diagram,
        caption: viewer.say(backend.status(puzzle, position)),
        calculation: undefined,
      };
    }
    const path = arrowPath(frame, move);
    diagram.paths.push({ className: 'arrow halo', path }, { className: 'arrow', path });
    return {
      diagram,
      caption: viewer.say(backend.nameTurn(position, [move]), puzzle),
      calculation: writeCalculation(viewer, puzzle, position, move),
    };
  });
  return render(viewer, { goal: goalText(viewer, puzzle), figures });
}
