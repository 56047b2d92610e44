/**
 * A solver thread.
 * @module
 */
import { worker } from 'workerpool';
import type { Analysis, Goal, Position } from '../engine/game';
import { GAMES } from '../engine/games';

/** One search, as it is sent to a thread. */
export interface Job {
  rules: string;
  position: Position;
  goal: Goal;
  lost: boolean;
  /** It stops after this many positions, or at this time of the clock. */
  positions: number;
  deadline: number;
}

/** A thread's reply. */
export interface Answer {
  analysis: Analysis;
  /** How long the search was given; `Infinity` if more time would change nothing. */
  tried: number;
}

const BOARDS = new Map(GAMES.flatMap((game) => game.boards.map((rules) => [rules.id, rules])));

function solve({ rules, position, goal, lost, positions, deadline }: Job): Answer {
  const board = BOARDS.get(rules);
  if (!board) throw new Error(`No board is called ${rules}`);
  const given = deadline - Date.now();
  let tried = Infinity;
  const analysis = board.solve(position, {
    goal,
    lost,
    spent(visited) {
      if (visited > positions || Date.now() > deadline) tried = given;
      return tried !== Infinity;
    },
  });
  return { analysis, tried };
}

worker({ solve });
