/**
 * The tile editor.
 * @module
 */
import type { Request, Response, Router } from 'express';
import { paramsOf } from '../../../engine/address';
import { type Message, quote } from '../../../engine/core/message';
import { normalise } from '../../../engine/core/text';
import { type Boxes, boxesOf, isInvalid, puzzleInBoxes } from '../../../engine/games/tiles/editor';
import { tiles } from '../../../engine/games/tiles/game';
import { SQUARES } from '../../../engine/games/tiles/grid';
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import type { Solver } from '../../../solving/solver';
import { tileEditorLive, tileEditorPage, tileEditorUrl } from '../../../views/games/tiles/editor';
import { questionAtStart } from '../../../views/parts/verdict';
import { puzzleOf } from '../../http/puzzle';
import { redirect, sendHtml, sendPage } from '../../http/reply';
import { abortSignalOf, formOf, HttpError, queryOf, wantsFragment } from '../../http/request';
import { tryLoadVisitor } from '../../http/visitor';
import { adviceOn } from '../../play/advice';
import { leaveEditor, parseExit } from '../../editor/exits';
import type { Services } from '../../services';

const BOX_NAMES = SQUARES.map((square) => `square${square}`);
const BLANK = SQUARES.map(() => '');

/**
 * A `grid` of nine comma-separated parts fills the boxes, whatever they hold. So do fewer parts that
 * each fit a box, because commas at the end of an address are dropped. Any other must be a puzzle.
 */
async function boxesAt(req: Request, res: Response, solver: Solver): Promise<Boxes> {
  const { target = '', ...params } = queryOf(req, paramsOf(tiles));
  const squares = Object.keys(params).length ? params.grid?.split(/[,،]/) : BLANK;
  if (squares?.length === SQUARES.length) return boxesOf(squares, target);
  if (squares && squares.length < SQUARES.length && !squares.map(normalise).some(isInvalid)) {
    return boxesOf([...squares, ...BLANK.slice(squares.length)], target);
  }
  const puzzle = (await puzzleOf(req, res, 'tiles', solver)) as TilePuzzle;
  return boxesOf(puzzle.start, puzzle.target ?? '');
}

/** Adds the tile editor. */
export function tileEditorRoutes(router: Router, services: Services): void {
  const { solver } = services;

  async function show(req: Request, res: Response, boxes: Boxes, refusal?: Message): Promise<void> {
    const { viewer } = await tryLoadVisitor(req, res, services);
    const made = puzzleInBoxes(boxes);
    const known = made.ok
      ? await adviceOn(solver, questionAtStart(made.value), abortSignalOf(res))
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
    const exit = parseExit(action);
    if (!exit && action !== 'check' && action !== 'clear') {
      throw new HttpError(400, { kind: 'request.noSuchAction', text: quote(action) });
    }
    const before = await boxesAt(req, res, solver);
    const squares = BOX_NAMES.map((name, at) => form[name] ?? before.squares[at]);
    const target = form.finish ?? form.target ?? before.target;
    const boxes = action === 'clear' ? boxesOf(BLANK, '') : boxesOf(squares, target);

    if (exit) {
      const made = puzzleInBoxes(boxes);
      const next = made.ok ? await leaveEditor(req, res, services, made.value, exit) : made.reason;
      return typeof next === 'string' ? redirect(req, res, next) : show(req, res, boxes, next);
    }
    return wantsFragment(req) ? show(req, res, boxes) : redirect(req, res, tileEditorUrl(boxes));
  });
}
