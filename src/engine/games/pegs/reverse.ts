/**
 * Reverse play is forward play with pegs and empty holes swapped, and each jump turned round. This
 * module converts between the two, so that the solver and its table need to know only forward play.
 *
 * @module
 */
import type { Analysis, Lookup } from '../../core/analysis';
import { countTurns, playMoves } from '../../core/line';
import { ok, unwrap } from '../../core/result';
import { type Move, occupiedCells, type Position } from '../../core/rules';
import type { GameSolver } from '../../core/solver';
import { withPegs } from './board/board';
import { pegPuzzle, type PegPuzzle } from './puzzle';

/** The position with a peg in each empty hole, and the other holes empty. */
export function swapped(position: Position): Position {
  return position.map((peg) => 1 - peg);
}

/** The jump along the same three holes, from the other end. */
export function turnedRound({ from, to }: Move): Move {
  return { from: to, to: from };
}

/** The same puzzle in the other direction of play, with pegs and empty holes swapped. */
export function twinOf({ board, start, goal, reverse }: PegPuzzle): PegPuzzle {
  const finish =
    goal.kind === 'figure' ? occupiedCells(swapped(withPegs(board, goal.holes))) : goal.holes;
  return pegPuzzle(board, swapped(start), finish, !reverse);
}

function twinAnalysis(analysis: Analysis): Analysis {
  return { ...analysis, line: analysis.line.map(turnedRound) };
}

/** A lookup for both directions of play, from one for forward play. */
export function lookupBothWays(forward: Lookup): Lookup {
  return (puzzle, position) => {
    if (!(puzzle as PegPuzzle).reverse) return forward(puzzle, position);
    const found = forward(twinOf(puzzle as PegPuzzle), swapped(position));
    return found && twinAnalysis(found);
  };
}

/** A solver that can also shorten a win. */
export type PegSolver = GameSolver<PegPuzzle> & Required<Pick<GameSolver<PegPuzzle>, 'shorten'>>;

/** A solver for both directions of play. A named search of a reverse puzzle is that of its twin. */
export function solverBothWays(forward: PegSolver): PegSolver {
  return {
    ...forward,

    solve(puzzle, position, search) {
      if (!puzzle.reverse) return forward.solve(puzzle, position, search);
      return twinAnalysis(forward.solve(twinOf(puzzle), swapped(position), search));
    },

    // Swapping pegs and holes breaks up chains. Playing from the line's end to its start keeps them.
    shorten(puzzle, position, line, landed, spent) {
      if (!puzzle.reverse) return forward.shorten(puzzle, position, line, landed, spent);
      const { board, rules, goal } = puzzle;
      const end = unwrap(playMoves(rules, position, line)).positions[line.length];
      const rewound = pegPuzzle(board, end, occupiedCells(position));
      const found = forward.shorten(rewound, end, line.map(turnedRound).reverse(), 0, spent);
      const shorter = found.line.map(turnedRound).reverse();
      const turns = (moves: readonly Move[]): number =>
        countTurns(rules, moves) - +(moves[0]?.from === landed);
      return {
        line: turns(shorter) < turns(line) ? shorter : line,
        // The search tried only this ending, and did not know of a chain that could go on.
        proved: found.proved && goal.kind !== 'anywhere' && !landed,
      };
    },

    winCounter(puzzle, spent, tables) {
      if (!puzzle.reverse) return forward.winCounter(puzzle, spent, tables);
      const count = forward.winCounter(twinOf(puzzle), spent, tables);
      return (position) => count(swapped(position));
    },

    generate(like, ...request) {
      if (!like.reverse) return forward.generate(like, ...request);
      const made = forward.generate(twinOf(like), ...request);
      return made.ok
        ? ok(pegPuzzle(like.board, swapped(made.value.start), like.goal.holes, true))
        : made;
    },

    searches: Object.fromEntries(
      Object.entries(forward.searches ?? {}).map(([name, search]) => [
        name,
        (puzzle, position, spent) =>
          puzzle.reverse
            ? search(twinOf(puzzle), swapped(position), spent)
            : search(puzzle, position, spent),
      ]),
    ),
  };
}
