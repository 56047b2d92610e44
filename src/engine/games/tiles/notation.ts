/**
 * Reads typed tile moves: `3 right`, `1 down (top left)` or `a1-b1`.
 * @module
 */
import type { ParsedMoves } from '../../core/backend';
import type { Move, Position, Rules } from '../../core/rules';
import { either, type Message, quote } from '../../core/message';
import { ok, refuse, type Result } from '../../core/result';
import { normalise } from '../../core/text';
import { DIRECTIONS, neighbour, SQUARES, type Direction } from './grid';
import { placeOf } from './names';
import type { TilePuzzle } from './puzzle';

/** A square's name: its column's letter, then its row from the top. */
export function squareName(square: number): string {
  return `${'abc'[(square - 1) % 3]}${Math.ceil(square / 3)}`;
}

function writeSlide({ from, to }: Move): string {
  return `${squareName(from)}-${squareName(to)}`;
}

/** The move of the tile on `from`, which is 0 for none, in the direction of a button. */
export function parseDirection(from: number, text: string): Result<Move> {
  const direction = DIRECTIONS.find(({ name }) => name === normalise(text));
  if (!direction) {
    const choices = either(DIRECTIONS.map(({ name }) => name));
    return refuse({ kind: 'tiles.noSuchDirection', text: quote(text), choices });
  }
  return from
    ? ok({ from, to: neighbour(from, direction) })
    : refuse({ kind: 'tiles.nothingSelected' });
}

const PLACE =
  '[a-c][1-3]|(?:top|middle|bottom)[ -](?:left|middle|cent(?:re|er)|right)|cent(?:re|er)';

/** The ways to write each of {@link DIRECTIONS}. */
const DIRECTION_WORDS = ['left|l|←|⬅', 'up|u|↑|⬆', 'down|d|↓|⬇', 'right|r|→|➡'];

/** Matches one move at a time. */
const MOVE = new RegExp(
  `(?<from>[a-c][1-3]) ?(?:[-=>→x]{1,3}|to|onto)? ?(?<to>[a-c][1-3])(?!\\d)|` +
    `(?:(?<value>\\d{1,18}) ?(?:(?:at|in|on) (?:the )?)?)?(?:\\(?(?<before>${PLACE})\\)? ?)?` +
    `(?:tile )?(?:moves? |slides? )?(?:to the |- ?)?(?<way>${DIRECTION_WORDS.join('|')})(?![a-z])` +
    `(?: ?\\((?<after>${PLACE})\\))?`,
  'y',
);

/** Matches what may stand between moves: a worked sum, a list's marker, prose or punctuation. */
const BETWEEN =
  /\d{1,18} ?[-+×·⋅÷*/x:] ?\d{1,18} ?= ?\d+|\d{1,3}[.):]|(?:move|slide|step|the|tile|then|and|first|next|finally)(?![a-z])|```[a-z]*|[-\s,;.:/|>»()[\]*•·#`'"“”]/y;

function squareAt(place: string): number {
  if (/\d/.test(place)) return SQUARES.find((square) => squareName(square) === place) as number;
  const [row, column = 'middle'] = place.replace(/cent../, 'middle').split(/[ -]/);
  const [rows, columns] = ['top middle bottom', 'left middle right'].map((all) => all.split(' '));
  return 3 * rows.indexOf(row) + columns.indexOf(column) + 1;
}

type Parts = Partial<Record<'from' | 'to' | 'value' | 'before' | 'way' | 'after', string>>;

function directionIn({ way = '' }: Parts): Direction {
  return DIRECTIONS.find((_, at) => DIRECTION_WORDS[at].split('|').includes(way)) as Direction;
}

/** A match that was translated for the parser, as a message in the player's own language again. */
function nameOf(parts: Parts): Message | string {
  if (parts.from && parts.to) return `${parts.from}-${parts.to}`;
  const { value } = parts;
  const direction = directionIn(parts).name;
  const name: Message = value
    ? { kind: 'tiles.move', value, direction }
    : { kind: `direction.${direction}` };
  const place = parts.before ?? parts.after;
  return place ? { kind: 'tiles.twin', value: name, place: placeOf(squareAt(place)) } : name;
}

/**
 * What the player typed for `english` from `at` up to the next comma or semicolon. Translating
 * keeps those marks, and every word that it does not know.
 */
function typedAt(typed: string, english: string, at: number): string {
  const [rest] = english.slice(at).split(/[,;]/);
  const item = typed.split(/[,;]/)[english.slice(0, at).split(/[,;]/).length - 1] ?? rest;
  return item.endsWith(rest) ? rest : item.slice(Math.max(0, item.indexOf(rest.split(' ')[0])));
}

/** The move that a match means. If tiles share a value, it must be legal for just one of them. */
function moveOf(rules: Rules, position: Position, parts: Parts): Result<Move> {
  if (parts.from && parts.to) return ok({ from: squareAt(parts.from), to: squareAt(parts.to) });
  const { value } = parts;
  const direction = directionIn(parts);
  const place = parts.before ?? parts.after;
  const moves = (place ? [squareAt(place)] : SQUARES)
    .filter((square) => !value || (position[square - 1] || NaN) === Number(value))
    .map((from) => ({ from, to: neighbour(from, direction) }));
  if (!moves.length)
    return refuse({ kind: place ? 'notation.notThere' : 'notation.noTile', value });
  const legal = moves.filter((move) => rules.apply(position, move).ok);
  if (legal.length < 2) return ok(legal[0] ?? moves.find(({ to }) => position[to - 1]) ?? moves[0]);
  const places = either(legal.map(({ from }) => placeOf(from)));
  return refuse({ kind: 'notation.whichTile', value, places, example: writeSlide(legal[0]) });
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Reads moves that can be played one after another from `start`, or says what is wrong. */
export function parseSlides(
  { rules }: TilePuzzle,
  start: Position,
  english: string,
  original: string = english,
): Result<ParsedMoves> {
  const text = normalise(english);
  const typed = normalise(original);
  const example = writeSlide(rules.moves(start)[0] ?? { from: 1, to: 2 });
  const found: { name: string; parts: Parts }[] = [];
  for (let at = 0; at < text.length;) {
    const move = matchAt(MOVE, text, at);
    const parts: Parts = move?.groups ?? {};
    const isMove = move && (parts.from ?? parts.value ?? parts.before ?? parts.after);
    const [taken] = (isMove ? move : matchAt(BETWEEN, text, at)) ?? [];
    if (!taken) {
      const unreadable = typedAt(typed, text, at);
      return refuse({ kind: 'notation.notAMove', text: quote(unreadable), example });
    }
    if (isMove) found.push({ name: taken, parts });
    at += taken.length;
  }
  if (!found.length) return refuse({ kind: 'notation.noMove', example });

  const moves: Move[] = [];
  let position = start;
  for (const { name, parts } of found) {
    const move = moveOf(rules, position, parts);
    const next = move.ok ? rules.apply(position, move.value) : move;
    if (!next.ok) {
      const kind = found.length > 1 ? 'notation.refusedMove' : 'notation.refused';
      const quoted = typed.includes(name) ? name : nameOf(parts);
      return refuse({ kind, move: quoted, number: moves.length + 1, reason: next.reason });
    }
    if (move.ok) moves.push(move.value);
    position = next.value;
  }
  return ok({ moves });
}
