/**
 * The way from a request to its player.
 * @module
 */
import type { Request, Response } from 'express';
import type { Player } from '../../players/player';
import type { Services } from '../services';

/** The player as saved now. Reading makes no session and writes nothing. */
export function readPlayer(req: Request, res: Response, { players }: Services): Promise<Player> {
  return players.read(req, res);
}

/** Locks and loads the player, runs `change`, and saves before it resolves. */
export function updatePlayer<T>(
  req: Request,
  res: Response,
  { players }: Services,
  change: (player: Player) => T | Promise<T>,
): Promise<T> {
  return players.update(req, res, change);
}
