/**
 * The peg solver: narrow passes find lines quickly, and a pass that drops nothing is a proof.
 * @module
 */
import type { Analysis, Position, Search } from '../../game';
import { finishingHoles, pegsOf, type Board } from '../board';
import { bitTables, halvesOf } from './bits';
import { hopelessTest, type Hopeless } from './pagodas';
import { sweep } from './sweep';

/** Wide beams only delay a proof, so they come after it has proved too large. */
const WIDTHS = [16, 64, 256, 1024, Infinity, 4096, 16384, 65536];

/** Finds out whether one peg can be left and, for the `full` goal, how few can. */
export function solve(board: Board, position: Position, search: Search): Analysis {
  const pegs = pegsOf(position);
  const [tables, start] = [bitTables(board), halvesOf(pegs)];
  let longest: number[] = [];
  /** No line leaves fewer pegs than this. */
  let floor = search.lost || !finishingHoles(board, position).length ? 2 : 1;
  let visited = 0;
  let spent = false;

  const left = (): number => pegs.length - longest.length;
  const spend = (more: number): boolean => (spent ||= search.spent((visited += more)));
  const isDone = (): boolean =>
    spent || left() <= floor || (search.goal === 'verdict' && floor > 1);

  function widen(hopeless?: Hopeless): void {
    for (const width of WIDTHS) {
      if (isDone()) return;
      const { jumps, exhaustive } = sweep({ tables, start, width, hopeless, spend });
      if (jumps.length > longest.length) longest = jumps;
      if (!exhaustive) continue;
      // Pagodas drop only what cannot reach one peg, so that is all that their pass can prove.
      floor = hopeless ? Math.min(left(), 2) : left();
      return;
    }
  }

  const hopeless = floor === 1 ? hopelessTest(board, position) : undefined;
  if (hopeless) widen(hopeless);
  if (!hopeless || floor > 1) widen();

  return {
    verdict: left() === 1 ? 'winnable' : floor > 1 ? 'lost' : 'unknown',
    line: longest.map((jump) => ({ from: board.jumps[jump].from, to: board.jumps[jump].to })),
    settled: left() <= floor,
  };
}
