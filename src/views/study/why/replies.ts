/**
 * The part of the why page that lists every legal move, each as a link to the why page after it.
 *
 * @module
 */
import { formatNumbered } from '../../../engine/core/line';
import type { MessageKey } from '../../../engine/core/message';
import { unwrap } from '../../../engine/core/result';
import type { Move, Position } from '../../../engine/core/rules';
import { backendOf } from '../../../engine/games';
import { movesMade, positionOf } from '../../../engine/play/play';
import { isWholeTree, type ProofBranch } from '../../../engine/study/replies';
import type { Link } from '../../links';
import { template, type Viewer } from '../../viewer';
import { nextWhyUrl, type WhyContext, whyUrlAt } from './page';

/** A game's words for the list. */
export interface ReplyWords {
  note: MessageKey;
  /** Names a short proof in a word or two. Its placeholder `proof` is the proof's kind. */
  proofName: MessageKey;
}

interface BranchView extends Link {
  /** The value of `data-reply`, on the moves of the position itself. */
  reply: string | undefined;
  /** The name of the short proof after the move. */
  proof: string | undefined;
  branches: BranchView[] | undefined;
}

const render = template<{
  note: string;
  isWhole: boolean;
  branches: BranchView[];
  backUrl: string | undefined;
}>('study/why/replies');

/** The HTML of the list. */
export function repliesHtml(
  viewer: Viewer,
  context: WhyContext,
  replies: readonly ProofBranch[],
  words: ReplyWords,
): string {
  const { puzzle, board, review } = context;
  const { cursor } = board.current;

  function viewsOf(all: readonly ProofBranch[], position: Position, moves: Move[]): BranchView[] {
    return all.map(({ move, proof, branches }) => ({
      name: viewer.say(backendOf(puzzle).nameTurn(position, [move]), puzzle),
      url: nextWhyUrl(context, [...moves, move]),
      reply: moves.length === cursor ? formatNumbered([move]) : undefined,
      proof: proof && viewer.t(words.proofName, { proof }),
      branches:
        branches && viewsOf(branches, unwrap(puzzle.rules.apply(position, move)), [...moves, move]),
    }));
  }

  return render(viewer, {
    note: viewer.t(words.note),
    isWhole: isWholeTree(replies),
    branches: viewsOf(replies, positionOf(board), movesMade(board)),
    backUrl: cursor > (review?.lost ?? cursor) ? whyUrlAt(context, cursor - 1) : undefined,
  });
}
