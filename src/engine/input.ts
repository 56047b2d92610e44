/**
 * What a click, a drag, a direction or typed text does to a game.
 * @module
 */
import { movesFrom, type Move } from './game';
import { walk, type Line } from './line';
import { decline, movesMade, positionOf, sayOrEnd, seek, standing, type Play } from './play';
import { plural, wholeNumber } from './text';

/** Longer text cannot be a game, and would be saved again with every click. */
const LONGEST_TEXT = 2000;

/** Puts `added`, a line from the present position, on the board in place of any moves to redo. */
function extend(play: Play, added: Line): Play {
  const { game, rules } = play.puzzle;
  const count = added.moves.length;
  const last = added.moves[count - 1];
  const held = game.chains && movesFrom(rules, added.positions[count], last.to).length > 0;
  const followsPlan = added.moves.every(
    (move, index) => move.from === play.plan[index]?.from && move.to === play.plan[index].to,
  );
  const played =
    count === 1
      ? game.words.played(added.positions[0], last)
      : `Played ${plural(count, game.words.move)}.`;
  return sayOrEnd(
    {
      ...seek(play, play.cursor + count),
      line: {
        moves: [...movesMade(play), ...added.moves],
        positions: [...play.line.positions.slice(0, play.cursor), ...added.positions],
      },
      selected: held ? last.to : 0,
      held,
      draft: '',
      plan: followsPlan ? play.plan.slice(count) : [],
      lostAt: play.lostAt !== undefined && play.lostAt <= play.cursor ? play.lostAt : undefined,
    },
    held ? `${played} That ${game.words.piece} can ${game.words.move} again.` : played,
  );
}

/** Makes one move, or says why not. */
export function makeMove(play: Play, move: Move): Play {
  const added = walk(play.puzzle.rules, positionOf(play), [move]);
  return added.ok ? extend(play, added.value) : decline(play, added.reason);
}

function select(play: Play, cell: number): Play {
  const position = positionOf(play);
  const moves = movesFrom(play.puzzle.rules, position, cell);
  const message = play.puzzle.game.words.selected(position, cell, moves);
  return sayOrEnd({ ...play, selected: cell, held: false }, message);
}

/** Lets go of the selected piece. */
export function deselect(play: Play): Play {
  if (!play.selected) return play;
  const message = `Let go. ${play.puzzle.game.words.instruction}`;
  return sayOrEnd({ ...play, selected: 0, held: false }, message);
}

/** Runs `act` on the cell that `text` numbers, if the board has it. */
function atCell(play: Play, text: string, act: (cell: number) => Play): Play {
  const cell = wholeNumber(text);
  if (cell >= 1 && cell <= play.puzzle.start.length) return act(cell);
  return decline(play, play.puzzle.game.words.noSuchCell(text));
}

/** Selects, lets go or moves, as a click on the cell numbered `text` does. */
export function click(play: Play, text: string): Play {
  return atCell(play, text, (cell) => {
    if (standing(play) !== 'playing') return sayOrEnd(play, '');
    const move = { from: play.selected || cell, to: cell };
    if (!positionOf(play)[cell - 1]) return makeMove(play, move);
    // A player who did not make the selection means a click on any piece to select it.
    if (!play.selected || play.held) return select(play, cell);
    if (cell === play.selected) return deselect(play);
    if (!play.puzzle.rules.reaches(move)) return select(play, cell);
    const next = makeMove(play, move);
    return next.refused ? { ...next, selected: cell } : next;
  });
}

/** Picks up the piece on the cell numbered `from`, whatever was selected, and goes on with `act`. */
export function grab(play: Play, from: string, act: (play: Play) => Play): Play {
  return atCell(play, from, (cell) =>
    positionOf(play)[cell - 1] ? act(select(play, cell)) : makeMove(play, { from: cell, to: cell }),
  );
}

/** Puts the selected piece down on the cell numbered `text`. On its own cell it stays selected. */
export function drop(play: Play, text: string): Play {
  return atCell(play, text, (to) =>
    to === play.selected ? play : makeMove(play, { from: play.selected, to }),
  );
}

/** Plays all that the game's own field asks for, or none of it. */
export function enter(play: Play, text: string): Play {
  const { game, rules } = play.puzzle;
  // A text box drops line breaks, which would run two turns together.
  const draft = game.field.typed ? text.slice(0, LONGEST_TEXT).replace(/[\r\n]+/g, ' ') : '';
  const declined = (reason: string): Play => ({ ...decline(play, reason), draft });
  if (text.length > LONGEST_TEXT) return declined('That is too long to be a game.');

  const moves = rules.read(text, play.selected);
  if (!moves.ok) return declined(moves.reason);
  const added = walk(rules, positionOf(play), moves.value);
  if (added.ok) return extend(play, added.value);
  if (!game.field.typed) return declined(added.reason);

  const name = game.words.label(positionOf(play), moves.value[added.index]);
  if (moves.value.length === 1) return declined(`${name}: ${added.reason}`);
  const place = `${game.words.move} ${added.index + 1}`;
  return declined(`${name} (${place}): ${added.reason} Nothing was played.`);
}
