/**
 * Turns the catalogue and a player's progress into the data of the `/puzzles` page.
 * @module
 */
import { CATALOGUE, GRADES, type Progress } from '../engine/catalogue';
import { dailyPuzzle } from '../engine/daily';
import { countPieces, LEVELS, type Game, type Position, type Puzzle } from '../engine/game';
import { GAMES } from '../engine/games';
import { positionOf } from '../engine/play';
import { unwrap } from '../engine/result';
import { capitalise, plural } from '../engine/text';
import { thumbnailView } from './art';
import { generatedUrl, playUrl } from './links';
import { describeTurns } from './moves';
import { skinOf } from './skins';

interface Card {
  name: string;
  url: string;
  picture: object;
  notes: string[];
  won?: boolean;
}

function card(puzzle: Puzzle, position: Position, notes: string[]): Card {
  return {
    name: puzzle.name,
    url: playUrl(puzzle),
    picture: thumbnailView(puzzle, position),
    notes,
  };
}

function pieces({ game }: Puzzle, count: number): string {
  return plural(count, game.words.piece);
}

function listedCard(puzzle: Puzzle, progress: Progress): Card {
  const { game, start, record } = puzzle;
  const best = progress.best(puzzle);
  if (!best) return card(puzzle, start, [pieces(puzzle, countPieces(start))]);
  const turns = describeTurns(game, best.turns);
  const notes = [
    `Best: ${pieces(puzzle, best.left)} left${best.centred ? ', in the centre' : ''}`,
    `${turns}${record ? ` (record ${record.turns})` : ''}, ${best.helped ? 'with' : 'no'} help`,
  ];
  return { ...card(puzzle, start, notes), won: best.won };
}

function dailyCard(game: Game, progress: Progress): Card {
  const puzzle = dailyPuzzle(game, progress.today);
  return {
    ...card(puzzle, puzzle.start, [`Streak: ${plural(progress.streak(game), 'day')}`]),
    name: `Daily ${skinOf(game).label.toLowerCase()}`,
    url: `/${game.name}/daily`,
    won: progress.hasWonDaily(puzzle),
  };
}

function generators(game: Game): object[] {
  return game.boards.map(({ id }) => {
    const like = unwrap(game.puzzle({ board: id }));
    return {
      name: game.boards.length > 1 ? capitalise(id) : skinOf(game).label,
      levels: LEVELS.map((level) => ({ name: capitalise(level), url: generatedUrl(like, level) })),
    };
  });
}

/** The data of the catalogue page. */
export function catalogueView(progress: Progress): object {
  const unfinished = progress.inProgress().map((play) => {
    const position = positionOf(play);
    return card(play.puzzle, position, [`${pieces(play.puzzle, countPieces(position))} left`]);
  });
  const graded = GRADES.map((grade) => ({
    heading: capitalise(grade),
    cards: CATALOGUE.filter((listing) => listing.grade === grade).map(({ puzzle }) =>
      listedCard(puzzle, progress),
    ),
  }));
  return {
    title: 'Puzzles',
    section: 'puzzles',
    groups: [
      { heading: 'In progress', cards: unfinished },
      { heading: 'Today', cards: GAMES.map((game) => dailyCard(game, progress)) },
      ...graded,
    ].filter((group) => group.cards.length),
    generators: GAMES.flatMap(generators),
  };
}
