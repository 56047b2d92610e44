/**
 * Serves the static files, and those that are drawn for each board.
 * @module
 */
import { extname } from 'node:path';
import type { Request, Response, Router } from 'express';
import type { Puzzle } from '../../engine/core/puzzle';
import { GAMES } from '../../engine/games';
import { GAME_NAMES } from '../../engine/games/names';
import { boardFileQuery, boardStyle } from '../../views/board/style';
import { viewOf } from '../../views/games';
import { compress, encodingFor, redirect } from '../http/reply';
import { HttpError, queryOf, required } from '../http/request';
import type { Services } from '../services';

/** Sends a file that browsers may cache for good. `cache` keeps its compressed forms. */
function send(req: Request, res: Response, file: Buffer, cache?: Map<string, Buffer>): void {
  res.type(extname(req.path)).vary('Accept-Encoding');
  res.set('Cache-Control', 'public, max-age=31536000, immutable');
  const encoding = encodingFor(req);
  if (!encoding) return void res.send(file);
  const body = cache?.get(encoding + req.path) ?? compress(file, encoding, cache !== undefined);
  cache?.set(encoding + req.path, body);
  res.set('Content-Encoding', encoding).send(body);
}

/** A puzzle on the board that the address describes. */
function puzzleOnBoard(req: Request): Puzzle {
  const { game } = queryOf(req, ['game']);
  const name = GAME_NAMES.find((each) => each === game);
  if (!name) throw new HttpError(404, { kind: 'problem.notFound' });
  return required(GAMES[name].parsePuzzle(queryOf(req, GAMES[name].otherParams)));
}

/** Adds the static files. */
export function assetRoutes(router: Router, { views, assets }: Services): void {
  const { paths, contents } = assets;
  const compressed = new Map<string, Buffer>();

  router.get(paths['board.css'], (req, res) => {
    const puzzle = puzzleOnBoard(req);
    const woodUrl = `${views.basePath}${paths['wood.svg']}?${boardFileQuery(puzzle)}`;
    send(req, res, Buffer.from(boardStyle(viewOf(puzzle).frame(puzzle), woodUrl)));
  });
  router.get(paths['wood.svg'], (req, res) => {
    const puzzle = puzzleOnBoard(req);
    const view = viewOf(puzzle);
    const wood = { ...view.frame(puzzle), lines: view.boardLines?.(puzzle) };
    send(req, res, Buffer.from(views.render('parts/wood', wood)));
  });
  router.get('/static/:name', (req, res, next) => {
    const file = contents.get(req.path);
    if (file) send(req, res, file, compressed);
    else next();
  });
  // Browsers ask for this even if the page names another icon.
  router.get('/favicon.ico', (req, res) => redirect(req, res, paths['icon.svg']));
}
