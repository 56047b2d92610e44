/**
 * The four buttons under a grid that move the selected tile.
 *
 * @module
 */
import { DIRECTIONS, neighbour } from '../../../engine/games/tiles/grid';
import { type Play, positionOf } from '../../../engine/play/play';
import { previewCalculation } from '../../language/cells';
import { shortCalculation, withSchoolSigns } from '../../language/numbers';
import { template, type Viewer } from '../../viewer';

const renderDirections = template<{
  posting: string;
  directions: { name: string; sign: string; calculation: string | undefined }[];
}>('games/tiles/directions');

/** The buttons' form. `posting` is the rest of its opening tag. */
export function directionButtons(viewer: Viewer, play: Play, posting: string): string {
  const position = positionOf(play);
  const from = play.screen.selected;
  const directions = DIRECTIONS.map((direction) => {
    const move = { from, to: neighbour(from, direction) };
    const isLegal = play.puzzle.rules.apply(position, move).ok;
    const preview = isLegal && previewCalculation(viewer, play.puzzle, position, move);
    const sign = withSchoolSigns(viewer.language, direction.sign);
    return {
      name: direction.name,
      sign,
      calculation: preview ? shortCalculation(preview) : undefined,
    };
  });
  return renderDirections(viewer, { posting, directions });
}
