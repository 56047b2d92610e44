/**
 * The tile game's part of the why page.
 *
 * @module
 */
import { visibleFault } from '../../../engine/games/tiles/lessons';
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import type { Fault } from '../../../engine/lessons/plan';
import { positionOf } from '../../../engine/play/play';
import { repliesTo } from '../../../engine/study/replies';
import type { Explanation, WhyContext } from '../../study/why/page';
import { repliesHtml, type ReplyWords } from '../../study/why/replies';
import type { Viewer } from '../../viewer';

const WORDS: ReplyWords = { note: 'why.tileReplies', proofName: 'why.tileProofName' };

/** The value of `data-why`. */
function kindOf({ message }: Fault): string {
  const kind = message.kind.replace('fault.', '');
  return { noOrder: 'sum', noCentre: 'centre' }[kind] ?? kind;
}

/** The explanation of a lost grid. Unless its fault can be seen, every legal move is there to follow. */
export function tileExplanation(
  viewer: Viewer,
  context: WhyContext<TilePuzzle>,
  fault: Fault,
): Explanation {
  const { puzzle, board } = context;
  const position = positionOf(board);
  const stated = {
    kind: kindOf(fault),
    scene: { flagged: fault.cells },
    conclusion: fault.message,
  };
  if (visibleFault(puzzle, position)) return stated;
  const replies = repliesTo(puzzle.rules, position, (next) => {
    const visible = visibleFault(puzzle, next);
    return visible && kindOf(visible);
  });
  return { ...stated, after: repliesHtml(viewer, context, replies, WORDS) };
}
