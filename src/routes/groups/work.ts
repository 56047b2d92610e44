/**
 * Turns the addresses that a teacher chooses or pastes (puzzles, packs, lessons, worksheets) into puzzles.
 *
 * @module
 */
import { withQuiz } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { BACKENDS } from '../../engine/games';
import { GAME_NAMES, HOME_GAME } from '../../engine/games/names';
import { LESSON_STEPS, lessonStepOf } from '../../engine/lessons/lessons';
import { PACKS } from '../../engine/library/packs/packs';
import { namePack } from '../../engine/names';
import { MAX_TASKS } from '../../players/groups/assignments';
import { digest } from '../../players/records';
import { yielding } from '../../players/yielding';
import {
  OWN_LEVEL_COUNT,
  ownLevelTitle,
  sheetTitle,
  type TypedWork,
  type Work,
} from '../../views/groups/set-work';
import { packUrl } from '../../views/library/links';
import { puzzleName } from '../../views/names';
import type { Context } from '../http/context';
import { puzzleOf, puzzleRequestOf } from '../http/puzzle';
import { HttpError } from '../http/request';
import { MAX_ADDRESS_LENGTH } from '../middleware/guards';
import { makeExercises, readSheetOptions } from '../sheet/routes';

/**
 * The work at a path of this site, or nothing if it has none.
 * @param seed - used if the address has none, so that a form that is sent twice sets the same puzzles.
 */
async function workAt(
  ctx: Context,
  path: string,
  query: URLSearchParams,
  seed: string,
): Promise<Work | undefined> {
  const { viewer } = ctx;
  const titled = (title: string, listed: readonly { puzzle: Puzzle }[]): Work => ({
    title,
    puzzles: listed.map(({ puzzle }) => puzzle),
    ownLevel: [],
  });
  const pack = PACKS.find((each) => packUrl(each) === path);
  if (pack) return titled(viewer.say(namePack(pack)), pack.listings);
  if (path === '/learn') return titled(viewer.t('learn.title'), LESSON_STEPS);

  const [, name, page] = /^\/(\w+)(?:\/(\w+))?$/.exec(path || `/${HOME_GAME}`) ?? [];
  const game = GAME_NAMES.find((each) => each === name);
  if (!game || ![undefined, 'new', 'daily', 'sheet', 'next'].includes(page)) return undefined;
  if (page === 'next')
    return { title: ownLevelTitle(viewer, game), puzzles: [], ownLevel: [{ game }] };
  if (page === 'daily') query.set('daily', viewer.today);
  const address = { url: `?${query}` };
  if (page === 'sheet') {
    const options = readSheetOptions(address, BACKENDS[game]);
    const sheet = { ...options, seed: options.seed || seed, answers: false };
    return titled(sheetTitle(viewer, game, sheet.level), await makeExercises(ctx, sheet));
  }
  const request = puzzleRequestOf(address, game);
  if ('seed' in request && !request.seed) query.set('seed', seed);
  const puzzle = await puzzleOf(ctx, game, { url: `?${query}` });
  return titled(puzzleName(viewer, puzzle), lessonStepOf(puzzle)?.lesson.steps ?? [{ puzzle }]);
}

/** The work that a form asks for: the pasted addresses, and then the choice. A wrong line is refused by its number. */
export async function readWork(ctx: Context, typed: TypedWork): Promise<Work> {
  const { sums, draw } = typed;
  const text = `${typed.puzzles}\n${typed.work}`;
  const tasks: Puzzle[] = [];
  const titles: string[] = [];
  const ownLevel: Work['ownLevel'] = [];
  const lines = text.split(/\r\n?|\n/);
  const formHash = digest(`${ctx.viewer.playerTag} ${ctx.viewer.today} ${draw} ${lines}`);
  for await (const [index, entry] of yielding(lines.entries())) {
    if (!entry.trim()) continue;
    const [, fullPath, search] =
      /^(?:https?:\/\/[^/?]*|[^/?]*[.:][^/?]*)?\/?([^?#]*)\??([^#]*)/i.exec(entry.trim()) ?? [];
    const path = `/${fullPath}`.replace(/\/$/, '').toLowerCase();
    const base = ctx.req.baseUrl.toLowerCase();
    const query = new URLSearchParams(search);
    const seed = `${formHash} ${index}`;
    try {
      if (entry.length > MAX_ADDRESS_LENGTH) throw new HttpError(400, { kind: 'guard.tooLong' });
      const ownPath = `${path}/`.startsWith(`${base}/`) ? path.slice(base.length) : path;
      const work = await workAt(ctx, ownPath, query, seed);
      if (!work) throw new HttpError(400, { kind: 'groups.noWork' });
      titles.push(work.title);
      const quiz = { sums: sums || query.get('sums') || '' };
      ownLevel.push(...work.ownLevel.map((each) => ({ ...each, ...quiz })));
      tasks.push(...work.puzzles.map((puzzle) => withQuiz(puzzle, quiz)));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      if (index === lines.length - 1) throw error;
      throw new HttpError(400, { kind: 'groups.badLine', line: index + 1, reason: error.reason });
    }
    if (tasks.length + OWN_LEVEL_COUNT * ownLevel.length > MAX_TASKS) {
      throw new HttpError(400, { kind: 'work.tooLong', most: MAX_TASKS });
    }
  }
  if (!titles.length) throw new HttpError(400, { kind: 'groups.noWork' });
  return { title: titles.length > 1 ? `${titles[0]} …` : titles[0], puzzles: tasks, ownLevel };
}
