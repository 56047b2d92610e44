/**
 * `pegs-and-tiles solve`: the analysis board's study of a position, without a server.
 * @module
 */
import { text as readText } from 'node:stream/consumers';
import pino from 'pino';
import { parseNumbered } from './engine/core/line';
import type { Message } from './engine/core/message';
import type { Puzzle } from './engine/core/puzzle';
import type { Position } from './engine/core/rules';
import { normalise } from './engine/core/text';
import { DRAWINGS, puzzleOfDrawing } from './engine/games/drawings';
import { GAME_NAMES } from './engine/games/names';
import { writeTurns } from './engine/play/write';
import type { Study } from './engine/study/findings';
import { summaryOf, type Summary } from './engine/study/summary';
import type { Resources } from './resources';
import { lineOf, puzzleOf } from './routes/http/puzzle';
import { HttpError, required } from './routes/http/request';
import type { SolveFlags } from './settings';
import { deepen } from './solving/deepen';
import { createSolver, type Solver } from './solving/solver';
import type { Caller } from './threads/caller';
import { Views } from './views/views';

/** The exit code by which shells report Ctrl-C. */
const INTERRUPTED = 130;
/** The longest time between two lines of progress. */
const PROGRESS_MS = 5000;

type Say = (message: Message) => string;

interface Question {
  puzzle: Puzzle;
  position: Position;
  /** How a drawing was read, such as which sign was taken for a peg. */
  reading?: Message[];
}

/** Reads an address such as `pegs?empty=1`, the whole link of any page about a puzzle, or `-`. */
async function readQuestion(address: string, solver: Solver, caller: Caller): Promise<Question> {
  if (address === '-') {
    const drawn = required(puzzleOfDrawing(await readText(process.stdin)));
    return { ...drawn, position: drawn.puzzle.start };
  }
  const [url] = address.trim().split('#');
  const parts = normalise(url.split('?')[0]).split('/');
  // The last, since a base path may be called `tiles`.
  const game = parts.flatMap((part) => GAME_NAMES.filter((name) => name === part)).at(-1);
  if (!game) throw new Error(`The address must name a game, as in ${GAME_NAMES.join('?… or ')}?….`);
  if (parts.includes('daily')) throw new Error(`Give the date, as in ${game}?daily=2027-01-31.`);
  const puzzle = await puzzleOf({ url, caller, services: { solver } }, game);
  const { moves, positions } = lineOf({ url }, puzzle);
  return { puzzle, position: positions[moves.length] };
}

/** A summary in the analysis board's sentences. */
function describe({ game }: Puzzle, { verdict, turns, proved }: Summary): Message {
  if (turns === undefined) return { kind: `verdict.${verdict}` };
  if (turns === 0) return { kind: 'verdict.won' };
  return {
    kind: proved ? 'analysis.shortest' : 'analysis.shortestFound',
    turns: { kind: 'play.turns', game, count: turns },
  };
}

/** The line with each chain as one turn, as in `19-17 33-31-23`. */
function writeLine(puzzle: Puzzle, solution: readonly string[]): string {
  return writeTurns(puzzle, parseNumbered(solution.join(' ')), false).join(' ');
}

function report(say: Say, { puzzle, position }: Question, summary: Summary): string {
  const { solution, wins } = summary;
  const lines = [
    `${DRAWINGS[puzzle.game](puzzle, position)}\n`,
    solution?.length && say({ kind: 'verdict.winnable' }),
    say(describe(puzzle, summary)),
    solution?.length && writeLine(puzzle, solution),
    solution?.length && wins && say({ kind: 'analysis.solutions', count: wins }),
  ];
  return lines.filter(Boolean).join('\n');
}

async function run(flags: SolveFlags, solver: Solver, say: Say): Promise<void> {
  const question = await readQuestion(flags.address, solver, { client: 'command' });
  const { puzzle, position, reading = [] } = question;
  for (const message of reading) console.error(say(message));

  const interrupt = new AbortController();
  process.on('SIGINT', () => interrupt.abort());
  const began = performance.now();
  let reminder: NodeJS.Timeout | undefined;
  function showProgress(best: Study): void {
    const seconds = Math.round((performance.now() - began) / 1000);
    const summary = summaryOf(puzzle.rules, best);
    const found = best.verdict === 'unknown' ? '' : `${say(describe(puzzle, summary))} `;
    console.error(`${seconds} s: ${found}Still searching; Ctrl-C prints the best so far.`);
    clearTimeout(reminder);
    reminder = setTimeout(showProgress, PROGRESS_MS, best).unref();
  }
  const { signal } = interrupt;
  const study = await deepen(solver, puzzle, position, flags.seconds, signal, showProgress);
  clearTimeout(reminder);
  const summary = summaryOf(puzzle.rules, study);
  console.log(flags.json ? JSON.stringify(summary) : report(say, question, summary));
  if (signal.aborted) process.exitCode = INTERRUPTED;
}

/** Prints the study of a position. Throws an error of one line if the input is wrong. */
export async function solve(flags: SolveFlags, resources: Resources): Promise<void> {
  const translator = new Views(resources, {}, '').translator('en');
  const say: Say = (message) => translator.say(message);
  const solver = createSolver(resources, pino(process.stderr));
  try {
    await run(flags, solver, say);
  } catch (error) {
    throw error instanceof HttpError ? new Error(say(error.reason)) : error;
  } finally {
    await solver.close();
  }
}
