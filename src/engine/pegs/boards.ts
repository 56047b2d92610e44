/**
 * The peg boards, as data. Adding a board is adding an entry.
 * @module
 */
import { buildBoard, type Board, type BoardData } from './board';

const DATA: BoardData[] = [
  {
    id: 'english',
    name: 'English',
    picture: '..ooo ..ooo ooooooo ooooooo ooooooo ..ooo ..ooo',
    starts: [17, 10, 9, 5, 4, 2, 1],
    pagodas: [
      '-1 0 -1 / 1 1 1 / -1 1 0 1 0 1 -1 / 0 1 1 2 1 1 0 / -1 1 0 1 0 1 -1 / 1 1 1 / -1 0 -1',
      '0 0 0 / 0 1 0 / -1 1 0 1 0 1 -1 / 0 2 0 2 0 2 0 / -1 1 0 1 0 1 -1 / 0 1 0 / 0 0 0',
      '0 0 0 / 0 1 0 / -1 1 0 1 0 1 -1 / 0 0 0 0 0 0 0 / -1 1 0 1 0 1 -1 / 0 1 0 / 0 0 0',
    ],
  },
  {
    id: 'french',
    name: 'French',
    alias: 'european',
    picture: '..ooo .ooooo ooooooo ooooooo ooooooo .ooooo ..ooo',
    starts: [1, 6, 12],
  },
  {
    id: 'triangle',
    name: 'Triangle',
    lattice: 'triangular',
    picture: 'o oo ooo oooo ooooo',
    starts: [1, 4, 2, 5],
  },
  {
    id: 'asymmetric',
    name: 'Asymmetric',
    picture: '..ooo ..ooo ..ooo oooooooo oooooooo oooooooo ..ooo ..ooo',
    starts: [21],
  },
  {
    id: 'diamond',
    name: 'Diamond',
    picture: '....o ...ooo ..ooooo .ooooooo ooooooooo .ooooooo ..ooooo ...ooo ....o',
    starts: [2, 7],
  },
  {
    id: 'wiegleb',
    name: 'Wiegleb',
    picture: '...ooo ...ooo ...ooo ooooooooo ooooooooo ooooooooo ...ooo ...ooo ...ooo',
    starts: [23],
  },
];

/** Every board, in the order of the pickers. */
export const BOARDS: readonly Board[] = DATA.map(buildBoard);

/** The default board, which has the central game and the classic figures. */
export const ENGLISH: Board = BOARDS[DATA.findIndex(({ id }) => id === 'english')];

/** The middle hole of the English board. */
export const CENTRE = 17;
