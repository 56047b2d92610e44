/**
 * From a form on the play page to what it does to a game.
 * @module
 */
import type { Request } from 'express';
import type { Analysis, Game, Goal } from '../engine/game';
import { giveHint, giveSolution, heard, planned, rescue } from '../engine/help';
import { click, deselect, drop, enter, grab } from '../engine/input';
import { upTo } from '../engine/line';
import { goTo, movesMade, positionOf, redo, restart, resume, say, undo } from '../engine/play';
import type { Play } from '../engine/play';
import { quote, tidy, wholeNumber } from '../engine/text';
import type { Player } from '../sessions/player';
import { SOLUTION_MS, VERDICT_MS, type Solver } from '../solving/solver';
import { pageUrl, replayUrl } from '../views/links';
import { commandOf, formOf, Problem } from './request';

/** A change to a game. */
export type Act = (play: Play, player: Player, solver: Solver) => Play;

/** Searches for what a change needs to know. */
export type Prepare = (play: Play, solver: Solver) => Promise<Act>;

/** What a form asks for: a change that is known at once, or one that takes a search first. */
export type Command = ({ act: Act } | { prepare: Prepare }) & {
  /** The page to go on to, in place of the game's own. */
  leadsTo?(play: Play): string | undefined;
};

async function analyse(play: Play, solver: Solver, goal: Goal, ms: number): Promise<Analysis> {
  return planned(play) ?? solver.ask(play.puzzle, ms)(positionOf(play), goal);
}

const ACTIONS: Record<string, Command> = {
  new: { act: restart },
  resume: { act: resume },
  undo: { act: undo },
  redo: { act: redo },
  deselect: { act: deselect },
  quit: { act: (play) => play, leadsTo: (play) => pageUrl(play.puzzle, 'goodbye') },
  coach: {
    act(play, player, solver) {
      player.coach = !player.coach;
      if (player.coach) return say(play, 'The coach is on.');
      const known = solver.recall(play.puzzle)(positionOf(play), 'verdict');
      return say(heard(play, known?.verdict), 'The coach is off.');
    },
  },
  hint: {
    async prepare(asked, solver) {
      const analysis = await analyse(asked, solver, 'full', VERDICT_MS);
      return (play) => giveHint(play, analysis);
    },
  },
  solution: {
    async prepare(asked, solver) {
      const analysis = await analyse(asked, solver, 'verdict', SOLUTION_MS);
      return (play) => giveSolution(play, analysis);
    },
    leadsTo(play) {
      if (!play.plan.length) return undefined;
      return replayUrl(play.puzzle, [...movesMade(play), ...play.plan], play.cursor, play.cursor);
    },
  },
  rescue: {
    async prepare(asked, solver) {
      const found = await solver.review(asked.puzzle, upTo(asked.line, asked.cursor));
      return (play) => rescue(play, found);
    },
  },
};

/** The command that the posted form holds, and the name of its field. */
export function readCommand(req: Request, game: Game): Command & { field: string } {
  const names = ['cell', 'action', 'goto', game.field.name];
  const form = formOf(req, [...names, 'from']);
  const [field, value] = commandOf(form, names);
  if (field === 'action') {
    if (Object.hasOwn(ACTIONS, tidy(value))) return { field, ...ACTIONS[tidy(value)] };
    throw new Problem(400, `There is no action ${quote(value)}.`);
  }
  if (field === 'goto') return { field, act: (play) => goTo(play, wholeNumber(value)) };

  // A drag names its piece in `from`, so it means the same whatever was selected before.
  const { from } = form;
  const second = field !== 'cell' ? enter : from ? drop : click;
  const act = (play: Play): Play => second(play, value);
  return { field, act: from ? (play) => grab(play, from, act) : act };
}
