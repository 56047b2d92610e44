/**
 * Peg solitaire as a {@link Backend}.
 * @module
 */
import { madePar } from '../../core/score';
import type { Analysis, FewestLeft } from '../../core/analysis';
import type { Backend } from '../../core/backend';
import { holes } from '../../core/message';
import { countLeft, type Position } from '../../core/rules';
import { parsePegPuzzle } from './address';
import { coordinateOf, holesFromMiddle } from './board/board';
import { isEnglishCentre } from './board/named';
import { goalQuery } from './goal';
import { pegMessages } from './messages';
import { pegLessonFor } from './mistakes';
import { parseJumps } from './notation/read';
import { boardQuery, pegPuzzle, type PegPuzzle } from './puzzle';

function fewestLeft(
  { goal, rules }: PegPuzzle,
  position: Position,
  analysis: Analysis,
): FewestLeft | undefined {
  if (goal.kind !== 'anywhere') return undefined;
  if (analysis.verdict === 'winnable') return { left: 1, proved: true };
  if (!analysis.settled && !analysis.line.length) return undefined;
  return { left: countLeft(rules, position) - analysis.line.length, proved: analysis.settled };
}

function withCentreGoal({ board, start, goal, reverse }: PegPuzzle): PegPuzzle | undefined {
  const { hole, distance } = holesFromMiddle(board)[0];
  // No two holes can be this near to the middle, since holes are at least 1 apart.
  const isCentre = distance < 0.5;
  return isCentre && goal.kind === 'anywhere'
    ? pegPuzzle(board, start, [hole], reverse)
    : undefined;
}

/** The peg game. */
export const pegs: Backend<PegPuzzle> = {
  startParams: ['empty', 'pegs', 'figure'],
  otherParams: ['board', 'shape', 'lattice', 'finish', 'play'],
  generatorParams: {},
  parsePuzzle: parsePegPuzzle,
  boardQuery: ({ board }) => boardQuery(board),
  goalQuery: ({ goal, reverse }) => goalQuery(goal, reverse),

  parseMoves: parseJumps,
  writeCell: ({ board }, hole, coordinates) =>
    coordinates ? coordinateOf(board, hole) : `${hole}`,
  nameTurn: (_, moves) => holes(moves[0].from, ...moves.map(({ to }) => to)),

  ...pegMessages,

  lessonFor: pegLessonFor,
  isPerfect: (score, par) => (par ? madePar(score, par) : !score.tookBack),
  isCentred: ({ board, goal, reverse }, position) =>
    goal.kind !== 'figure' && isEnglishCentre(board, position.indexOf(reverse ? 0 : 1) + 1),
  withCentreGoal,
  fewestLeft,
};
