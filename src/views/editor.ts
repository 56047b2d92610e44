/**
 * Turns a position being set up into the data of the editor page.
 * @module
 */
import type { Outlook } from '../engine/coach';
import { countPieces, type Puzzle } from '../engine/game';
import { pegsOf } from '../engine/pegs/board';
import { BOARDS } from '../engine/pegs/boards';
import { plural } from '../engine/text';
import { boardView } from './board';
import { editorUrl, playUrl } from './links';
import { freshId, verdictView } from './verdict';

const INSTRUCTION = 'Click a hole to place a peg, and a peg to remove it.';

/** The data of the editor page, and of its `bench` fragment. An empty board has no outlook. */
export function editorView(
  puzzle: Puzzle,
  origin: string,
  outlook?: Outlook,
  note?: string,
): object {
  const { rules, start } = puzzle;
  const pegs = countPieces(start);
  return {
    title: 'Peg Puzzle Editor',
    section: 'puzzles',
    url: editorUrl(rules.id, pegsOf(start)),
    status: plural(pegs, 'Peg'),
    caption: 'Editor',
    message: { text: note ?? INSTRUCTION, id: freshId() },
    board: boardView(puzzle, start, {}),
    verdict: outlook && verdictView(puzzle, [], start, 0, outlook),
    hasPegs: pegs > 0,
    canSolve: pegs > 0 && outlook?.analysis?.verdict !== 'lost',
    shareUrl: origin + playUrl(puzzle),
    picker: {
      heading: 'Boards',
      links: BOARDS.map(({ id, name }) => ({ name, url: editorUrl(id, []) })),
      current: editorUrl(rules.id, []),
    },
  };
}
