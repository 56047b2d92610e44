/**
 * Turns the addresses that a teacher pastes (puzzles, packs, lessons, worksheets) into puzzles.
 *
 * @module
 */
import { withQuiz } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { BACKENDS } from '../../engine/games';
import { GAME_NAMES, HOME_GAME } from '../../engine/games/names';
import { LESSON_STEPS, lessonStepOf } from '../../engine/lessons/lessons';
import { PACKS } from '../../engine/library/packs/packs';
import { MAX_TASKS } from '../../players/groups/assignments';
import { digest } from '../../players/records';
import { packUrl } from '../../views/library/links';
import type { Context } from '../http/context';
import { puzzleOf, puzzleRequestOf } from '../http/puzzle';
import { formOf, HttpError } from '../http/request';
import { MAX_ADDRESS_LENGTH } from '../middleware/guards';
import { makeExercises, readSheetOptions } from '../sheet/routes';

/**
 * The puzzles at a path of this site, or nothing if it has none.
 * @param seed - used if the address has none, so that a form that is sent twice sets the same puzzles.
 */
async function puzzlesAt(
  ctx: Context,
  path: string,
  query: URLSearchParams,
  seed: string,
): Promise<Puzzle[] | undefined> {
  const pack = PACKS.find((each) => packUrl(each) === path);
  if (pack) return pack.listings.map(({ puzzle }) => puzzle);
  if (path === '/learn') return LESSON_STEPS.map(({ puzzle }) => puzzle);

  const [, name, page] = /^\/(\w+)(?:\/(\w+))?$/.exec(path || `/${HOME_GAME}`) ?? [];
  const game = GAME_NAMES.find((each) => each === name);
  if (!game || ![undefined, 'new', 'daily', 'sheet'].includes(page)) return undefined;
  if (page === 'daily') query.set('daily', ctx.viewer.today);
  const address = { url: `?${query}` };
  if (page === 'sheet') {
    const options = readSheetOptions(address, BACKENDS[game]);
    const sheet = { ...options, seed: options.seed || seed, answers: false };
    return (await makeExercises(ctx, sheet)).map(({ puzzle }) => puzzle);
  }
  const request = puzzleRequestOf(address, game);
  if ('seed' in request && !request.seed) query.set('seed', seed);
  const puzzle = await puzzleOf(ctx, game, { url: `?${query}` });
  return lessonStepOf(puzzle)?.lesson.steps.map((step) => step.puzzle) ?? [puzzle];
}

/** The puzzles that the posted field `puzzles` asks for. A wrong line is refused by its number. */
export async function postedTasks(ctx: Context): Promise<Puzzle[]> {
  const { puzzles: text = '', sums } = formOf(ctx, ['puzzles', 'sums']);
  const tasks: Puzzle[] = [];
  const formHash = digest(`${ctx.req.params.id} ${ctx.viewer.today} ${text}`);
  for (const [index, entry] of text.split(/\r\n?|\n/).entries()) {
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
      const puzzles = await puzzlesAt(ctx, ownPath, query, seed);
      if (!puzzles) throw new HttpError(400, { kind: 'groups.noWork' });
      tasks.push(
        ...puzzles.map((puzzle) => withQuiz(puzzle, { sums: sums || query.get('sums') || '' })),
      );
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      throw new HttpError(400, { kind: 'groups.badLine', line: index + 1, reason: error.reason });
    }
    if (tasks.length > MAX_TASKS) {
      throw new HttpError(400, { kind: 'groups.tooManyTasks', most: MAX_TASKS });
    }
  }
  if (!tasks.length) throw new HttpError(400, { kind: 'groups.noWork' });
  return tasks;
}
