/**
 * The coach's word that follows a fragment. It depends on the address alone, so it holds no session.
 * @module
 */
import type { Express } from 'express';
import { outlook } from '../engine/coach';
import type { Game } from '../engine/game';
import { VERDICT_MS } from '../solving/solver';
import { boardView } from '../views/board';
import { verdictView } from '../views/verdict';
import type { Parts } from './parts';
import { sendHtml } from './reply';
import { countOf, lineOf, puzzleOf } from './request';

/** Adds a game's verdict address. */
export function addVerdictRoute(app: Express, game: Game, { solver, views }: Parts): void {
  app.get(`/${game.name}/verdict`, async (req, res) => {
    const { puzzle } = puzzleOf(req, game);
    const { moves, positions } = lineOf(req, puzzle);
    const position = positions[moves.length];
    const selected = countOf(req, 'selected', position.length) ?? 0;
    const known = await outlook(solver.ask(puzzle, VERDICT_MS), puzzle, position, selected);
    const { cells } = boardView(puzzle, position, { selected, advice: known.advice });
    const data = {
      verdict: verdictView(puzzle, moves, position, selected, known),
      canRescue: moves.length > 0 && known.analysis?.verdict === 'lost',
      targets: cells.filter((cell) => cell.advice),
    };
    sendHtml(req, res, views.render('follow-up', data));
  });
}
