/**
 * Serves the static files, and those that are drawn for each board.
 * @module
 */
import { extname } from 'node:path';
import type { Request, Response, Router } from 'express';
import type { Board } from '../../engine/games/pegs/board/board';
import { parseBoard } from '../../engine/games/pegs/board/shape';
import { frameOf } from '../../views/board/frame';
import { boardStyle } from '../../views/board/wood';
import { compress, encodingFor, redirect } from '../http/reply';
import { queryOf, required } from '../http/request';
import type { Services } from '../services';

/** Their names change with their content, so they can be cached for good. */
function send(req: Request, res: Response, file: Buffer, kept?: Map<string, Buffer>): void {
  res.type(extname(req.path)).vary('Accept-Encoding');
  res.set('Cache-Control', 'public, max-age=31536000, immutable');
  const encoding = encodingFor(req);
  if (!encoding) return void res.send(file);
  const body = kept?.get(encoding + req.path) ?? compress(file, encoding, kept ? 9 : 4);
  kept?.set(encoding + req.path, body);
  res.set('Content-Encoding', encoding).send(body);
}

/** The peg board that the address describes; without a shape, the tiles' tray is meant. */
function boardIn(req: Request): Board | undefined {
  const params = queryOf(req, ['shape', 'lattice']);
  return params.shape === undefined ? undefined : required(parseBoard(params));
}

/** Adds the static files. */
export function assetRoutes(router: Router, { views }: Services): void {
  const { assets, paths, basePath } = views;
  const compressed = new Map<string, Buffer>();

  router.get(paths['board.css'], (req, res) => {
    const board = boardIn(req);
    const wood = basePath + paths['wood.svg'] + (board ? `?${board.id}` : '');
    send(req, res, Buffer.from(boardStyle(board, wood)));
  });
  router.get(paths['wood.svg'], (req, res) => {
    send(req, res, Buffer.from(views.render('parts/wood', frameOf(boardIn(req)))));
  });
  router.get('/static/:name', (req, res, next) => {
    const file = assets.get(req.path);
    if (file) send(req, res, file, compressed);
    else next();
  });
  // Browsers ask for this by habit, even of pages that name their icon.
  router.get('/favicon.ico', (req, res) => redirect(req, res, paths['icon.svg']));
}
