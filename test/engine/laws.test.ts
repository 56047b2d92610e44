import fc from 'fast-check';
import { puzzleAt } from '../../src/engine/address';
import { countPieces } from '../../src/engine/game';
import { GAMES } from '../../src/engine/games';
import { click, makeMove } from '../../src/engine/input';
import { countTurns, formatMoves, parseLine } from '../../src/engine/line';
import { begin, movesMade, positionOf, redo, restart, resume, undo } from '../../src/engine/play';
import { formatGame, parseGame } from '../../src/sessions/format';
import { SEEDED } from '../support/fixtures';

const PUZZLES = GAMES.flatMap((game) =>
  game.boards.map(({ id }) => game.puzzle({ board: id }).value),
);

describe.each(PUZZLES)('the laws of $game.name on $rules.id', (puzzle) => {
  const { game, rules, start } = puzzle;
  const cells = fc.integer({ min: 1, max: start.length });
  const plays = fc.array(fc.nat(), { minLength: 1, maxLength: 45, size: 'max' }).map((choices) =>
    choices.reduce((play, choice) => {
      const moves = rules.moves(positionOf(play));
      return moves.length ? makeMove(play, moves[choice % moves.length]) : play;
    }, begin(puzzle)),
  );
  const law = (name, ...parts) => test(name, () => fc.assert(fc.property(plays, ...parts), SEEDED));

  law('every move removes one piece', (play) => {
    expect(countPieces(positionOf(play))).toBe(countPieces(start) - play.cursor);
  });

  law('the listed moves are exactly the legal ones', cells, (play, from) => {
    const position = positionOf(play);
    const legal = start
      .map((_, at) => at + 1)
      .filter((to) => rules.apply(position, { from, to }).ok);
    const listed = rules.moves(position).filter((move) => move.from === from);
    expect(listed.map(({ to }) => to).sort()).toEqual(legal.sort());
  });

  law('take back undoes one turn, and redo plays it again', (play) => {
    const back = undo(play);
    expect(countTurns(game, movesMade(back))).toBe(countTurns(game, movesMade(play)) - 1);
    expect(positionOf(back)).toEqual(positionOf(movesMade(back).reduce(makeMove, begin(puzzle))));
    expect(positionOf(redo(back))).toEqual(positionOf(play));
  });

  law('a refusal changes nothing', cells, cells, (play, from, to) => {
    fc.pre(!rules.apply(positionOf(play), { from, to }).ok);
    const refused = makeMove(play, { from, to });
    expect(refused).toEqual({ ...play, refused: true, message: expect.stringMatching(/\.$/) });
  });

  law('a replay ends where the game did', (play) => {
    const line = parseLine(rules, start, formatMoves(movesMade(play))).value;
    expect(line.positions.at(-1)).toEqual(positionOf(play));
  });

  law('new games, however many, keep the previous one', (play) => {
    const fresh = restart(restart(play));
    expect(positionOf(fresh)).toEqual(start);
    expect(resume(fresh).line).toEqual(play.line);
  });

  law(
    'a saved game opens as it was',
    cells,
    fc.string({ unit: 'binary' }),
    (played, cell, text) => {
      const play = {
        ...click(undo(played), `${cell}`),
        previous: restart(played).previous,
        draft: `${text}|%7C`,
      };
      expect(parseGame(puzzle, formatGame(play))).toEqual(play);
    },
  );

  test('its address names it', () => {
    const params = Object.fromEntries(new URLSearchParams(puzzle.query));
    expect(puzzleAt(game, params).value.start).toEqual(start);
  });
});
