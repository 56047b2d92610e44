/**
 * Serves the static files, and those that are drawn for each board.
 * @module
 */
import { extname } from 'node:path';
import type { Puzzle } from '../../engine/core/puzzle';
import { BACKENDS } from '../../engine/games';
import { GAME_NAMES } from '../../engine/games/names';
import { boardFileQuery, boardStyle } from '../../views/board/style';
import { viewOf } from '../../views/games';
import type { Context, Routes } from '../http/context';
import { compressAside, encodingFor, redirect } from '../http/reply';
import { HttpError, queryOf, required } from '../http/request';
import type { Services } from '../services';

/** Sends a file that browsers may cache for good. `cache` keeps its compressed forms. */
async function send(
  ctx: Context,
  file: Buffer,
  cache?: Map<string, Promise<Buffer>>,
): Promise<void> {
  ctx.res.type(extname(ctx.req.path)).vary('Accept-Encoding');
  ctx.res.set('Cache-Control', 'public, max-age=31536000, immutable');
  const encoding = encodingFor(ctx);
  if (!encoding) return void ctx.res.send(file);
  const body =
    cache?.get(encoding + ctx.req.path) ?? compressAside(file, encoding, cache !== undefined);
  cache?.set(encoding + ctx.req.path, body);
  ctx.res.set('Content-Encoding', encoding).send(await body);
}

/** A puzzle on the board that the address describes. */
function puzzleOnBoard(ctx: Context): Puzzle {
  const { game } = queryOf(ctx, ['game']);
  const name = GAME_NAMES.find((each) => each === game);
  if (!name) throw new HttpError(404, { kind: 'problem.notFound' });
  return required(BACKENDS[name].parsePuzzle(queryOf(ctx, BACKENDS[name].otherParams)));
}

/** Adds the static files. */
export function assetRoutes(router: Routes, { views, assets }: Services): void {
  const { paths, contents } = assets;
  const compressed = new Map<string, Promise<Buffer>>();

  router.get(paths['board.css'], (ctx) => {
    const puzzle = puzzleOnBoard(ctx);
    const woodUrl = `${views.basePath}${paths['wood.svg']}?${boardFileQuery(puzzle)}`;
    return send(ctx, Buffer.from(boardStyle(viewOf(puzzle).frame(puzzle), woodUrl)));
  });
  router.get(paths['wood.svg'], (ctx) => {
    const puzzle = puzzleOnBoard(ctx);
    const view = viewOf(puzzle);
    const wood = { ...view.frame(puzzle), lines: view.boardLines?.(puzzle) };
    return send(ctx, Buffer.from(views.render('parts/wood', wood)));
  });
  router.get('/static/:name', (ctx) => {
    const file = contents.get(ctx.req.path);
    if (!file) throw new HttpError(404, { kind: 'problem.notFound' });
    return send(ctx, file, compressed);
  });
  // Browsers ask for this even if the page names another icon.
  router.get('/favicon.ico', (ctx) => redirect(ctx, paths['icon.svg']));
}
