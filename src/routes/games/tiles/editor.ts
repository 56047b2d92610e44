/**
 * The tile editor.
 * @module
 */
import type { CoachAdvice } from '../../../engine/coach/advice';
import { verdictMessage } from '../../../engine/coach/hints';
import type { Puzzle } from '../../../engine/core/puzzle';
import type { Result } from '../../../engine/core/result';
import { paramsOf } from '../../../engine/address';
import { type Message, quote } from '../../../engine/core/message';
import { normalise } from '../../../engine/core/text';
import { type Boxes, boxesOf, isInvalid, puzzleInBoxes } from '../../../engine/games/tiles/editor';
import { tiles } from '../../../engine/games/tiles/backend';
import { SQUARES } from '../../../engine/games/tiles/grid';
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import { tileEditorLive, tileEditorPage, tileEditorUrl } from '../../../views/games/tiles/editor';
import { questionAtStart } from '../../../views/parts/verdict';
import type { Context, Routes } from '../../http/context';
import { setFlash, takeFlash } from '../../http/flash';
import { puzzleOf } from '../../http/puzzle';
import { redirect, sendHtml, sendPage } from '../../http/reply';
import { formOf, HttpError, queryOf, wantsFragment } from '../../http/request';
import { adviceOn } from '../../play/advice';
import { leaveEditor, parseExit } from '../../editor/exits';

const BOX_NAMES = SQUARES.map((square) => `square${square}`);
const BLANK = SQUARES.map(() => '');

/**
 * The boxes that an address fills. A `grid` of nine parts is taken as typed, such as `1,,x,4,,,,,9`.
 * So is a shorter valid one, since a link may lose its last commas. Any other address must name a puzzle.
 */
async function boxesAt(ctx: Context): Promise<Boxes> {
  const { target = '', sums, ...params } = queryOf(ctx, paramsOf(tiles));
  const squares = Object.keys(params).length ? params.grid?.split(/[,،]/) : BLANK;
  if (squares?.length === SQUARES.length) return boxesOf(squares, target, sums);
  if (squares && squares.length < SQUARES.length && !squares.map(normalise).some(isInvalid)) {
    return boxesOf([...squares, ...BLANK.slice(squares.length)], target, sums);
  }
  const puzzle = (await puzzleOf(ctx, 'tiles')) as TilePuzzle;
  return boxesOf(
    puzzle.start.map((value) => value || ''),
    puzzle.target ?? '',
    sums,
  );
}

/** Why Play or Solve did not leave the editor. */
function refusalOf(made: Result<Puzzle>, advice?: CoachAdvice): Message {
  if (!made.ok) return made.reason;
  const { value: puzzle } = made;
  return advice?.analysis
    ? verdictMessage(puzzle, puzzle.start, advice.analysis)
    : { kind: 'verdict.failed' };
}

async function show(ctx: Context, boxes: Boxes): Promise<void> {
  const { viewer } = await ctx.tryVisitor();
  const made = puzzleInBoxes(boxes);
  const question = made.ok ? questionAtStart(made.value) : undefined;
  const advice = question && (await adviceOn(ctx.services.solver, question, ctx.caller));
  const refusal = takeFlash(ctx, ['refused']) && refusalOf(made, advice);
  const live = tileEditorLive(viewer, boxes, advice, refusal);
  const isUpdate = ctx.req.method === 'POST' && wantsFragment(ctx);
  if (!isUpdate) return sendPage(ctx, tileEditorPage(viewer, live, boxes));
  ctx.res.set('HX-Replace-Url', viewer.url(tileEditorUrl(boxes)));
  sendHtml(ctx, live);
}

/** Adds the tile editor. */
export function tileEditorRoutes(router: Routes): void {
  router.get('/tiles/edit', async (ctx) => show(ctx, await boxesAt(ctx)));

  router.post('/tiles/edit', async (ctx) => {
    const form = formOf(ctx, [...BOX_NAMES, 'target', 'finish', 'action', 'sums']);
    const action = normalise(form.action ?? 'check');
    const exit = parseExit(action);
    if (!exit && action !== 'check' && action !== 'clear') {
      throw new HttpError(400, { kind: 'request.noSuchAction', text: quote(action) });
    }
    const before = await boxesAt(ctx);
    const squares = BOX_NAMES.map((name, at) => form[name] ?? before.squares[at]);
    const target = form.finish ?? form.target ?? before.target;
    const sums = form.sums ?? before.sums;
    const boxes = action === 'clear' ? boxesOf(BLANK, '', sums) : boxesOf(squares, target, sums);

    if (exit) {
      const next = await leaveEditor(ctx, puzzleInBoxes(boxes), exit);
      if (typeof next === 'string') return redirect(ctx, next);
      // A page that answered the post itself would have to be posted again on Back.
      setFlash(ctx, 'refused');
      return redirect(ctx, tileEditorUrl(boxes));
    }
    return wantsFragment(ctx) ? show(ctx, boxes) : redirect(ctx, tileEditorUrl(boxes));
  });
}
