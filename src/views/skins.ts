/**
 * What the pages know of each game beyond its engine: the shape of its pieces and its own controls.
 * @module
 */
import type { Game, Position, Puzzle } from '../engine/game';
import { pegsOf } from '../engine/pegs/board';
import { BOARDS } from '../engine/pegs/boards';
import { DIRECTIONS, neighbour } from '../engine/tiles/grid';
import { CONFIGS } from '../engine/tiles/starts';
import { editorUrl } from './links';

/** A direction button. */
export interface Arrow {
  name: string;
  sign: string;
  verb: string;
  /** What the move would work out, if it is valid. */
  sum?: string;
}

/** How one game is shown. */
export interface Skin {
  /** Its name in the navigation. */
  label: string;
  /** The name of the `new` action's button. */
  restart: string;
  /** Pieces show their values, rather than their cells' numbers. */
  showsValues: boolean;
  /** The board's edge: a square this far around each cell, then a rounded rim. */
  edge: { square: number; rim: number };
  /** The starts that the page's picker offers. */
  choices: { heading: string; links: { name: string; url: string }[] };
  /** The parameter in which players can type a start of their own. */
  ownStart?: { name: string; label: string; example: string };
  /** The editor, opened on the puzzle's start. */
  editUrl?(puzzle: Puzzle): string;
  /** The direction buttons, in a game that has them. */
  arrows?(puzzle: Puzzle, position: Position, selected: number): Arrow[];
}

/** A sum as far as it fits on a tile or a button: of a long one, only the result. */
export function preview(sum: string): string {
  return sum.length > 14 ? sum.slice(sum.indexOf('=')) : sum;
}

const SKINS: Record<string, Skin> = {
  pegs: {
    label: 'Pegs',
    restart: 'New Game',
    showsValues: false,
    edge: { square: 0, rim: 0.76 },
    choices: {
      heading: 'Other boards',
      links: BOARDS.map(({ id, name, starts }) => ({
        name,
        url: `/pegs?board=${id}&empty=${starts[0]}`,
      })),
    },
    editUrl: ({ rules, start }) => editorUrl(rules.id, pegsOf(start)),
  },
  tiles: {
    label: 'Tiles',
    restart: 'Reset',
    showsValues: true,
    edge: { square: 0.4, rim: 0.22 },
    choices: {
      heading: 'Other grids',
      links: CONFIGS.map(({ id, name }) => ({ name, url: `/tiles?config=${id}` })),
    },
    ownStart: { name: 'grid', label: 'Your own grid', example: 'e.g. 3 6 4 / 1 7 9 / 2 5 8' },
    arrows: ({ game, rules }, position, from) =>
      DIRECTIONS.map((direction) => {
        const move = { from, to: neighbour(from, direction) };
        const sum = rules.apply(position, move).ok ? game.words.sum?.(position, move) : undefined;
        return {
          name: direction.name,
          sign: direction.sign,
          verb: direction.verb,
          sum: sum && preview(sum),
        };
      }),
  },
};

/** The skin of a game. */
export function skinOf(game: Game): Skin {
  return SKINS[game.name];
}
