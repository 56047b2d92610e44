/**
 * Writes all that a player has as JSON that a person can read. It holds no id or code.
 * @module
 */
import { puzzleAt } from '../../engine/address';
import { dateOf } from '../../engine/core/dates';
import { formatNumbered, parseLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import type { PlayerData } from '../merge';
import { yielding } from '../yielding';
import { triesOf } from './games';
import { VERSION, type SavedGame, type SavedTry } from './schemas';

/** What an exported file calls itself. */
export const FORMAT = 'pegs-and-tiles';

function dated<T extends { time: number }>(record: T): object {
  return { ...record, time: new Date(record.time).toISOString() };
}

function exportTry({ rules, start }: Puzzle, each: SavedTry): object | undefined {
  const line = parseLine(rules, start, each.moves);
  if (!line.ok || each.cursor > line.value.moves.length) return undefined;
  return dated({ ...each, moves: formatNumbered(line.value.moves) });
}

/** A damaged game is left out, since it would make the whole file fail to import. */
function exportGame([, game]: [string, SavedGame]): object | undefined {
  const puzzle = puzzleAt(game.puzzle);
  if (!puzzle || !triesOf(game).length) return undefined;
  const tries = [game.current, ...game.earlier].map((each) => exportTry(puzzle, each));
  if (tries.includes(undefined)) return undefined;
  return { puzzle: game.puzzle, current: tries[0], earlier: tries.slice(1) };
}

/** A list with one item to a line, in the order of their keys. */
async function list<T>(
  entries: [string, T][],
  write: (entry: [string, T]) => object | undefined,
): Promise<string> {
  const lines: string[] = [];
  for await (const entry of yielding(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)))) {
    const item = write(entry);
    if (item) lines.push(`    ${JSON.stringify(item)}`);
  }
  return lines.length ? `[\n${lines.join(',\n')}\n  ]` : '[]';
}

/** The text of the file. */
export async function exportText(all: PlayerData): Promise<string> {
  const settings = Object.entries(all.settings).map(([name, it]) => [name, it && dated(it)]);
  const streaks = all.streaks.map(([game, runs]) => [game, runs.map((run) => run.map(dateOf))]);
  const parts = {
    format: JSON.stringify(FORMAT),
    version: VERSION,
    settings: JSON.stringify(Object.fromEntries(settings)),
    streaks: JSON.stringify(Object.fromEntries(streaks)),
    games: await list(all.games, exportGame),
    results: await list(all.results, ([puzzle, result]) => dated({ puzzle, ...result })),
    dailies: await list(all.dailies, ([day, result]) => {
      const [game, date] = day.split(':');
      return dated({ game, date, ...result });
    }),
  };
  const lines = Object.entries(parts).map(([name, text]) => `  "${name}": ${text}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
