/**
 * The tile editor.
 * @module
 */
import type { Request, Response, Router } from 'express';
import { paramsOf } from '../../../engine/address';
import { searchAdvice } from '../../../engine/coach/advice';
import { quote, type Message } from '../../../engine/core/message';
import type { TilePuzzle } from '../../../engine/core/puzzle';
import { normalise } from '../../../engine/core/text';
import { boxesOf, puzzleInBoxes, type Boxes } from '../../../engine/games/tiles/editor';
import { tiles } from '../../../engine/games/tiles/game';
import { SQUARES } from '../../../engine/games/tiles/grid';
import { VERDICT_MS, type Solver } from '../../../solving/solver';
import { tileEditorLive, tileEditorPage, tileEditorUrl } from '../../../views/games/tiles/editor';
import { redirect, sendHtml, sendPage } from '../../http/reply';
import {
  abortSignalOf,
  formOf,
  HttpError,
  puzzleOf,
  queryOf,
  wantsFragment,
} from '../../http/request';
import { tryLoadVisitor } from '../../http/visitor';
import { EXITS, leave } from '../../play/from-editor';
import type { Services } from '../../services';

const BOX_NAMES = SQUARES.map((square) => `square${square}`);
const BLANK = SQUARES.map(() => '');

/** Nine places apart by commas are boxes, whatever they hold. Any other start must be a puzzle. */
async function boxesAt(req: Request, res: Response, solver: Solver): Promise<Boxes> {
  const { target = '', ...params } = queryOf(req, paramsOf(tiles));
  const squares = Object.keys(params).length ? params.grid?.split(',') : BLANK;
  if (squares?.length === SQUARES.length) return boxesOf(squares, target);
  const puzzle = (await puzzleOf(req, res, tiles, solver)) as TilePuzzle;
  return boxesOf(puzzle.start, puzzle.target ?? '');
}

/** Adds the tile editor. */
export function tileEditorRoutes(router: Router, services: Services): void {
  const { solver } = services;

  async function show(req: Request, res: Response, boxes: Boxes, refusal?: Message): Promise<void> {
    const { viewer } = await tryLoadVisitor(req, res, services);
    const made = puzzleInBoxes(boxes);
    const known = made.ok
      ? await searchAdvice(
          solver.ask(made.value, VERDICT_MS, abortSignalOf(res)),
          made.value,
          made.value.start,
          0,
        )
      : undefined;
    if (req.method !== 'POST' || !wantsFragment(req)) {
      return sendPage(req, res, viewer, tileEditorPage(viewer, boxes, known, refusal));
    }
    res.set('HX-Replace-Url', viewer.url(tileEditorUrl(boxes)));
    sendHtml(req, res, tileEditorLive(viewer, boxes, known, refusal));
  }

  router.get('/tiles/edit', async (req, res) => show(req, res, await boxesAt(req, res, solver)));

  router.post('/tiles/edit', async (req, res) => {
    const form = formOf(req, [...BOX_NAMES, 'target', 'finish', 'action']);
    const action = normalise(form.action ?? 'check');
    if (!['check', 'clear', ...EXITS].includes(action)) {
      throw new HttpError(400, { kind: 'request.noSuchAction', text: quote(action) });
    }
    const before = await boxesAt(req, res, solver);
    const squares = BOX_NAMES.map((name, at) => form[name] ?? before.squares[at]);
    const target = form.finish ?? form.target ?? before.target;
    const boxes = action === 'clear' ? boxesOf(BLANK, '') : boxesOf(squares, target);

    if (EXITS.includes(action)) {
      const made = puzzleInBoxes(boxes);
      const next = made.ok ? await leave(req, res, services, made.value, action) : made.reason;
      return typeof next === 'string' ? redirect(req, res, next) : show(req, res, boxes, next);
    }
    return wantsFragment(req) ? show(req, res, boxes) : redirect(req, res, tileEditorUrl(boxes));
  });
}
