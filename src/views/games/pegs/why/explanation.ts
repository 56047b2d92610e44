/**
 * The peg game's part of the why page: a proof, and where a search's proof can be followed.
 *
 * @module
 */
import type { Analysis } from '../../../../engine/core/analysis';
import { playMoves } from '../../../../engine/core/line';
import { unwrap } from '../../../../engine/core/result';
import { occupiedCells, type Position } from '../../../../engine/core/rules';
import { listHoles } from '../../../../engine/games/pegs/messages';
import type { PegPuzzle } from '../../../../engine/games/pegs/puzzle';
import { swapped, turnedRound, twinOf } from '../../../../engine/games/pegs/reverse';
import type { Colouring, Proof } from '../../../../engine/games/pegs/solver/proofs/types';
import { movesMade, positionOf } from '../../../../engine/play/play';
import { isWholeTree, type ProofBranch } from '../../../../engine/study/replies';
import type { DiagramView } from '../../../board/diagram';
import { thumbnailView } from '../../../board/thumbnail';
import { type Link, replayUrl } from '../../../links';
import { template, type Viewer } from '../../../viewer';
import { type Explanation, type WhyContext, whyUrlAt } from '../../../study/why/page';
import { repliesHtml } from '../../../study/why/replies';
import { argumentOf, type Reason } from './argument';
import { proofPicture } from './picture';

/** What the solver found out about a lost position. Only a proof by search has more than `proof`. */
export interface LossFindings {
  proof: Proof;
  branches?: ProofBranch[];
  /** The cursor of the first later position of the player's game that has a short proof. */
  shortAt?: number;
  /** Has the line that leaves the fewest pegs. */
  best?: Analysis;
}

interface ReasonView extends Pick<Reason, 'sum'> {
  text: string;
  /** The holes that the sentence points at, for those who cannot see the board. */
  named: string | undefined;
  diagram: DiagramView | undefined;
  table: Pick<Colouring, 'counts' | 'ends' | 'goal'> | undefined;
  steps: ReasonView[] | undefined;
}

const renderReasons = template<{ reasons: ReasonView[] }>('games/pegs/why/reasons');
const renderSearch = template<{
  /** HTML. */
  replies: string;
  short: Link | undefined;
  best: (Link & { picture: DiagramView; left: string }) | undefined;
}>('games/pegs/why/search');

/** The position that a proof speaks of. */
type Shown = { puzzle: PegPuzzle; position: Position };

function reasonView(viewer: Viewer, shown: Shown, reason: Reason): ReasonView {
  const { puzzle, position } = shown;
  const { message, sum, table, cells, picture, steps } = reason;
  return {
    text: viewer.say(message),
    sum,
    table: table && { counts: table.counts, ends: table.ends, goal: table.goal },
    named: cells && viewer.say(listHoles(cells), puzzle),
    diagram: picture && proofPicture(puzzle, position, picture),
    steps: steps?.map((step) => reasonView(viewer, shown, step)),
  };
}

/** The branches of a twin's proof as jumps of the player's own puzzle. */
function twinBranches(all: readonly ProofBranch[]): ProofBranch[] {
  return all.map(({ move, proof, branches }) => ({
    move: turnedRound(move),
    proof,
    branches: branches && twinBranches(branches),
  }));
}

function searchHtml(
  viewer: Viewer,
  context: WhyContext<PegPuzzle>,
  { branches, shortAt, best }: LossFindings,
): string {
  const { puzzle, board } = context;
  const { cursor } = board.current;
  const position = positionOf(board);
  const bestLine = best?.line ?? [];
  const end = unwrap(playMoves(puzzle.rules, position, bestLine)).positions[bestLine.length];
  // What reverse play fails to clear is empty holes.
  const left = occupiedCells(puzzle.reverse ? swapped(end) : end);
  const leaves = puzzle.reverse ? 'why.bestLineReverse' : 'why.bestLine';
  const found = branches && puzzle.reverse ? twinBranches(branches) : branches;
  const replies = found ?? puzzle.rules.moves(position).map((move): ProofBranch => ({ move }));
  return renderSearch(viewer, {
    replies: repliesHtml(viewer, context, replies, {
      note: 'why.replies',
      proofName: 'why.proofName',
    }),
    short: shortAt
      ? { name: viewer.t('why.shortAt', { step: shortAt }), url: whyUrlAt(context, shortAt) }
      : undefined,
    best: bestLine.length
      ? {
          name: viewer.say(
            {
              kind: left.length === 1 ? 'why.bestLineElsewhere' : leaves,
              proved: best?.settled ? 'yes' : 'no',
              holes: listHoles(left),
            },
            puzzle,
          ),
          url: replayUrl(puzzle, [...movesMade(board), ...bestLine], cursor, cursor),
          picture: thumbnailView(puzzle, end),
          left: left.join(),
        }
      : undefined,
  });
}

/** The explanation of a lost peg position. */
export function pegExplanation(
  viewer: Viewer,
  context: WhyContext<PegPuzzle>,
  findings: LossFindings,
): Explanation {
  const { proof, branches } = findings;
  const { puzzle } = context;
  const position = positionOf(context.board);
  // Short proofs are worded for forward play, so in reverse play they are shown on the twin.
  const isTwin = puzzle.reverse && proof.kind !== 'search';
  const shown = isTwin
    ? { puzzle: twinOf(puzzle), position: swapped(position) }
    : { puzzle, position };
  const { reasons, conclusion, ...rest } = argumentOf(shown.puzzle, shown.position, proof);
  if (isTwin) reasons.unshift({ message: { kind: 'why.twin' } });
  return {
    ...rest,
    kind: proof.kind,
    shown,
    before: renderReasons(viewer, {
      reasons: reasons.map((reason) => reasonView(viewer, shown, reason)),
    }),
    conclusion: branches && isWholeTree(branches) ? { kind: 'why.wholeEnd' } : conclusion,
    after: proof.kind === 'search' ? searchHtml(viewer, context, findings) : undefined,
  };
}
