/**
 * Turns a game into the data of the play page.
 * @module
 */
import { nextPuzzle, scoreOf, type Progress } from '../engine/catalogue';
import type { Outlook } from '../engine/coach';
import { dailyPuzzle, dateOf, dayOf } from '../engine/daily';
import type { Game, Outcome, Params, Puzzle } from '../engine/game';
import { isKnownLost } from '../engine/help';
import { movesMade, positionOf, standing, type Play } from '../engine/play';
import { plural } from '../engine/text';
import { boardView, motionAlong, type Motion } from './board';
import { generatedUrl, pageUrl, playUrl, replayUrl } from './links';
import { moveList } from './moves';
import { skinOf } from './skins';
import { freshId, verdictView } from './verdict';

interface Link {
  name: string;
  url: string;
}

/** How the board got from `before` to `play`, if it changed. */
function motionBetween(before: Play, play: Play): Motion | undefined {
  const shown = positionOf(before);
  if (shown === positionOf(play)) return undefined;
  const isSameLine = play.line.positions[before.cursor] === shown;
  return isSameLine
    ? motionAlong(play.puzzle, play.line, before.cursor, play.cursor)
    : { before: shown };
}

/** The line under the status: the puzzle's name, and how the result measures up. */
function caption(play: Play, outcome: Outcome, progress: Progress): string {
  const { name, record, daily, game } = play.puzzle;
  if (daily) return `${name} · Streak: ${plural(progress.streak(game), 'day')}`;
  if (!record || outcome !== 'won') return name;
  const { turns, centred } = scoreOf(play);
  return `${centred ? 'Finished in the centre' : 'Won'} in ${turns} turns · Record: ${record.turns}`;
}

/** Where to go after a game. */
function onwards(puzzle: Puzzle, outcome: Outcome, progress: Progress): Link[] {
  const next = outcome === 'won' ? nextPuzzle(puzzle, progress) : undefined;
  const links: Link[] = [];
  if (outcome !== 'playing' && puzzle.level) {
    links.push({ name: 'Another like this', url: generatedUrl(puzzle, puzzle.level) });
  }
  if (next) links.push({ name: `Next puzzle: ${next.name}`, url: playUrl(next) });
  return links;
}

/** The data of the `table` template: all that a click can change. */
export function tableView(
  play: Play,
  progress: Progress,
  outlook?: Outlook,
  before?: Play,
): object {
  const { puzzle, selected, hint } = play;
  const { game, rules } = puzzle;
  const [position, made, outcome] = [positionOf(play), movesMade(play), standing(play)];
  const start =
    outcome === 'playing' ? game.words.instruction : game.words.ending(position, outcome);
  return {
    url: playUrl(puzzle),
    outcome,
    status: game.words.status(position, outcome),
    caption: caption(play, outcome, progress),
    message: { text: play.message || start, refused: play.refused, id: freshId() },
    board: boardView(puzzle, position, {
      selected,
      advice: outlook?.advice,
      marks: hint && [{ kind: 'hint', move: hint }],
      motion: before && motionBetween(before, play),
    }),
    arrows: skinOf(game).arrows?.(puzzle, position, selected),
    typed: game.field.typed,
    canUndo: play.cursor > 0,
    canRedo: play.cursor < play.line.moves.length,
    canResume: play.previous !== undefined,
    canRescue: play.cursor > 0 && (isKnownLost(play) || outlook?.analysis?.verdict === 'lost'),
    newLabel: skinOf(game).restart,
    verdict: outlook && verdictView(puzzle, made, position, selected, outlook),
    onwards: onwards(puzzle, outcome, progress),
    replayUrl: outcome === 'playing' ? undefined : replayUrl(puzzle, made, 0),
    shareUrl: replayUrl(puzzle, made, made.length),
    legal: rules.moves(position).map((move) => game.words.label(position, move)),
    moves: moveList(puzzle, play.line, play.cursor),
  };
}

/** The data of the `move-box` template. Its example is a move that opens the puzzle. */
export function moveBoxView({ puzzle, draft }: Play): object {
  const [first] = puzzle.rules.moves(puzzle.start);
  return { draft, example: first && puzzle.game.words.label(puzzle.start, first) };
}

/** The data of the `picker` template. `params` are those of an address that was refused. */
export function pickerView(game: Game, current?: Puzzle, params: Params = {}): object {
  const { choices, ownStart } = skinOf(game);
  return {
    game: game.name,
    ...choices,
    current: current && playUrl(current),
    ownStart: ownStart && { ...ownStart, value: params[ownStart.name] ?? '' },
  };
}

/** On today's puzzle, yesterday's: if it is not won, and was begun or would add to a streak. */
function yesterdays({ game, daily }: Puzzle, progress: Progress): string | undefined {
  if (daily !== progress.today) return undefined;
  const puzzle = dailyPuzzle(game, dateOf(dayOf(daily) - 1));
  const matters = progress.open(puzzle).cursor > 0 || progress.streak(game) > 0;
  return matters && !progress.hasWonDaily(puzzle) ? playUrl(puzzle) : undefined;
}

/** The data of the whole play page. */
export function playView(play: Play, progress: Progress, outlook?: Outlook): object {
  const { puzzle } = play;
  const { game } = puzzle;
  return {
    title: game.words.title,
    section: game.name,
    table: { ...tableView(play, progress, outlook), box: moveBoxView(play) },
    picker: pickerView(game, puzzle),
    bookmarkUrl: pageUrl(puzzle, 'new'),
    editUrl: skinOf(game).editUrl?.(puzzle),
    yesterdayUrl: yesterdays(puzzle, progress),
  };
}
