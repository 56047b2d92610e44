/**
 * The registry of the games' solvers. Only the solver threads load it.
 * @module
 */
import type { GameSolver } from '../core/solver';
import type { GameName } from './names';
import { pegSolver } from './pegs/solver';
import { tileSolver } from './tiles/solver';

/** The solvers by the name of their game. */
export const SOLVERS: Record<GameName, GameSolver> = { pegs: pegSolver, tiles: tileSolver };
