/**
 * Turns a position into the data of the `board` and `cells` templates.
 * @module
 */
import { movesFrom } from '../engine/game';
import type { Move, Position, Puzzle, Verdict } from '../engine/game';
import { continuesTurn, type Line } from '../engine/line';
import { formatJump } from '../engine/pegs/notation';
import { arrowPath } from './art';
import { preview, skinOf } from './skins';

/** What has just changed on the board, for the style sheet to animate. */
export interface Motion {
  before: Position;
  /** The piece that travelled, if one did. */
  travel?: Move;
}

/** An arrow on the board. Its kind becomes a `data-` attribute. */
export interface Mark {
  kind: 'hint' | 'played' | 'better';
  move: Move;
}

/** What is shown on a board besides its pieces. */
export interface Scene {
  selected?: number;
  advice?: ReadonlyMap<number, Verdict>;
  marks?: Mark[];
  motion?: Motion;
  /** The cells are pictures, not buttons. */
  still?: boolean;
}

/** One cell. */
export interface CellView {
  number: number;
  state: string;
  /** Only where pieces show their values. */
  value?: number;
  /** Markup, of digits only. */
  text: string | number;
  label: string;
  classes: string;
  selected: boolean;
  target: boolean;
  advice?: string;
  sum?: string;
  /** What stood here a moment ago and is now fading. */
  was?: number | '';
}

/** A whole board. */
export interface BoardView {
  classes: string;
  still?: boolean;
  cells: CellView[];
  marks: { kind: string; name: string; size: number; path: string }[];
}

const ADVICE: Record<Verdict, string> = { winnable: 'wins', lost: 'loses', unknown: 'unknown' };

/** The motion from step `from` to step `to` of a line: a piece travels if that is one turn. */
export function motionAlong({ game }: Puzzle, line: Line, from: number, to: number): Motion {
  const before = line.positions[from];
  const moves = line.moves.slice(Math.min(from, to), Math.max(from, to));
  if (!moves.length || moves.some((_, at) => at && !continuesTurn(game, moves, at))) {
    return { before };
  }
  const [start, end] = [moves[0].from, moves[moves.length - 1].to];
  return { before, travel: from < to ? { from: start, to: end } : { from: end, to: start } };
}

function motionClass(cell: number, value: number, motion?: Motion): string {
  if (!motion || !value) return '';
  if (cell === motion.travel?.to) return 'arrives';
  return value === motion.before[cell - 1] ? '' : 'appears';
}

/** The data of a board. */
export function boardView(puzzle: Puzzle, position: Position, scene: Scene): BoardView {
  const { game, rules } = puzzle;
  const { selected = 0, motion } = scene;
  const { showsValues } = skinOf(game);
  const moves = movesFrom(rules, position, selected);

  const cells = position.map((value, index): CellView => {
    const number = index + 1;
    const move = moves.find(({ to }) => to === number);
    const verdict = move && scene.advice?.get(number);
    const advice = verdict && ADVICE[verdict];
    const sum = move && game.words.sum?.(position, move);
    const before = motion?.before[index];
    const fades = before && before !== value && number !== motion.travel?.from;
    const size = value > 999 ? ` digits${Math.min(Math.ceil(`${value}`.length / 2) * 2, 8)}` : '';
    let label = game.words.cell(position, number);
    if (move) label += `, ${sum ?? 'target'}${advice ? `, ${advice}` : ''}`;
    return {
      number,
      state: value ? game.words.piece : 'empty',
      value: showsValues && value ? value : undefined,
      // A long value breaks before its last six digits.
      text: showsValues ? `${value || ''}`.replace(/(?<=\d{3})(?=\d{6}$)/, '<wbr>') : number,
      label,
      classes: (motionClass(number, value, motion) + size).trim(),
      selected: number === selected,
      target: move !== undefined,
      advice,
      sum: sum && preview(sum),
      was: fades ? (showsValues && before <= 999 ? before : '') : undefined,
    };
  });

  const origin = motion?.travel ? ` from${motion.travel.from}` : '';
  return {
    classes: `${game.name} ${rules.id}${origin}${rules.isWon(position) ? ' won' : ''}`,
    still: scene.still,
    cells,
    marks: (scene.marks ?? []).map(({ kind, move }) => ({
      kind,
      name: formatJump(move),
      ...arrowPath(rules, move),
    })),
  };
}
