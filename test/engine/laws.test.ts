import fc from 'fast-check';
import { countPieces } from '../../src/engine/core/rules';
import { countTurns, formatMoves, parseLine } from '../../src/engine/core/line';
import { addressOf } from '../../src/engine/core/puzzle';
import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { redo, undo } from '../../src/engine/play/history';
import { drag } from '../../src/engine/play/input';
import { movesMade, newPlay, positionOf } from '../../src/engine/play/play';
import { restart, resumeTry, takeOver } from '../../src/engine/play/tries';
import { puzzle as puzzleAt, SEEDED } from '../support/fixtures';

const ADDRESSES = [
  ...BOARDS.slice(0, 6).map(({ name }) => `pegs?board=${name}`),
  `pegs?shape=${Array(8).fill('o'.repeat(16)).join('-')}&lattice=diagonal&empty=128`,
  'pegs?shape=ooooo-o...o-ooooo-.-oooo&lattice=triangular&finish=1,2,3,4,5,6,7,8,9,10',
  'pegs?play=reverse',
  'pegs?board=hexagon&play=reverse&finish=1,2,3,4,5,6,7,8,9,10',
  'tiles',
  'tiles?grid=111111111&target=4',
];

const makeMove = (play, { from, to }) => drag(play, from, to);

describe.each(ADDRESSES)('the laws of %s', (address) => {
  const puzzle = puzzleAt(address);
  const { rules, start } = puzzle;
  const cells = fc.integer({ min: 1, max: start.length });
  const plays = fc.array(fc.nat(), { minLength: 1, maxLength: 45, size: 'max' }).map((choices) =>
    choices.reduce((play, choice) => {
      const moves = rules.moves(positionOf(play));
      return moves.length ? makeMove(play, moves[choice % moves.length]) : play;
    }, newPlay(puzzle)),
  );
  const law = (name, ...parts) =>
    test(name, () => fc.assert(fc.property(plays, ...parts), { ...SEEDED, numRuns: 40 }));

  law('every move removes one piece, or adds one if the board fills', (play) => {
    const change = (rules.fills ? 1 : -1) * play.current.cursor;
    expect(countPieces(positionOf(play))).toBe(countPieces(start) + change);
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
    expect(countTurns(rules, movesMade(back))).toBe(countTurns(rules, movesMade(play)) - 1);
    expect(positionOf(back)).toEqual(positionOf(movesMade(back).reduce(makeMove, newPlay(puzzle))));
    expect(positionOf(redo(back))).toEqual(positionOf(play));
  });

  law('an illegal move changes nothing but the screen', cells, cells, (play, from, to) => {
    fc.pre(!rules.apply(positionOf(play), { from, to }).ok);
    expect(makeMove(play, { from, to }).current).toBe(play.current);
  });

  law('a replay ends where the game did', (play) => {
    const line = parseLine(rules, start, formatMoves(movesMade(play))).value;
    expect(line.positions.at(-1)).toEqual(positionOf(play));
  });

  law('new games and replays, however many, keep the game to bring back', plays, (play, other) => {
    const copy = (game) => takeOver(game, other.current.line, false);
    const fresh = restart(restart(copy(copy(play))));
    expect(positionOf(fresh)).toEqual(start);
    expect(resumeTry(fresh).current.line).toEqual(play.current.line);
  });

  test('its address and its key both name it', () => {
    for (const name of [addressOf(puzzle), puzzle.key]) expect(puzzleAt(name).key).toBe(puzzle.key);
    expect(puzzle.key).not.toMatch(/board|config|figure/);
  });
});
