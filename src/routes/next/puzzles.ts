/**
 * The puzzles that suit a player, with the solver's threads to make those that the packs lack.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import { choosePuzzles, type PuzzleSource } from '../../engine/next/choose';
import type { Player } from '../../players/player';
import type { Context } from '../http/context';

/**
 * The next `count` puzzles of any player, each labelled with its grade. The first is that of
 * `/GAME/next`. With `afterWins`, each is chosen as if the earlier ones had been won. It saves
 * nothing, and may wait for a thread, so call it outside a transaction.
 */
export async function nextPuzzles(
  { services, caller }: Pick<Context, 'services' | 'caller'>,
  player: Player,
  game: GameName,
  count: number = 1,
  afterWins: boolean = false,
): Promise<Puzzle[]> {
  const source: PuzzleSource = {
    generate: (grade, seed) => services.solver.generateGraded(game, grade, seed, caller),
    isPlayed: async (key) => (await player.results.best(key)) !== undefined,
  };
  return choosePuzzles(game, await player.ratings.record(game), source, count, afterWins);
}
