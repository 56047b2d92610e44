/**
 * From a form on the play page to what it does to a game.
 * @module
 */
import type { Request } from 'express';
import { analysisOfPlan, giveHint, giveSolution, rescue } from '../../engine/coach/hints';
import type { Analysis, Depth } from '../../engine/core/analysis';
import type { Game } from '../../engine/core/game';
import { truncateLine } from '../../engine/core/line';
import { quote } from '../../engine/core/message';
import { normalise, parseWholeNumber } from '../../engine/core/text';
import { lessonStepOf } from '../../engine/lessons/lessons';
import { goTo, redo, undo } from '../../engine/play/history';
import { click, deselect, drop, grab, slide, type } from '../../engine/play/input';
import { movesMade, positionOf, withMessage, type Play } from '../../engine/play/play';
import { restart, resumeTry } from '../../engine/play/tries';
import type { Player } from '../../players/player';
import { LONG_MS, SOLUTION_MS, VERDICT_MS, type Solver } from '../../solving/solver';
import { pageUrl, replayUrl } from '../../views/links';
import { commandOf, formOf, HttpError } from '../http/request';
import { parseStamp, type Stamp } from './stamp';

/** A change to a game. `sawCoach` says whether the page that was pressed showed the coach. */
export type Act = (play: Play, player: Player, sawCoach: boolean) => Play;

/** Searches for what a change needs to know. */
export type Prepare = (play: Play, solver: Solver, signal: AbortSignal) => Promise<Act>;

/** A change that is known at once, or one that takes a search first. */
type Action = ({ act: Act } | { prepare: Prepare }) & {
  /** The page to go on to, in place of the game's own. */
  leadsTo?(play: Play): string | undefined;
};

/** What a form asks for. */
export type Command = Action & {
  /** All that the form says, its field's name first, to tell a repeated press from another. */
  fields: string;
  stamp?: Stamp;
};

/** Finds the way on from a game's position, and gives it with `give`. */
function advising(depth: Depth, ms: number, give: (play: Play, found: Analysis) => Play): Prepare {
  return async (asked, solver, signal) => {
    const landed = movesMade(asked).at(-1)?.to ?? 0;
    // In a lesson, help keeps to the lesson's own way while the player does.
    const step = lessonStepOf(asked.puzzle);
    const way = step && (await solver.assess(step, positionOf(asked), undefined, signal)).way;
    const analysis =
      analysisOfPlan(way ?? asked.screen.plan) ??
      (await solver.advise(asked.puzzle, positionOf(asked), landed, depth, ms, signal));
    return (play) => give(play, analysis);
  };
}

const ACTIONS: Record<string, Action> = {
  new: { act: restart },
  resume: { act: (play) => resumeTry(play) },
  undo: { act: undo },
  redo: { act: redo },
  deselect: { act: deselect },
  quit: { act: (play) => play, leadsTo: (play) => pageUrl(play.puzzle, 'goodbye') },
  coach: {
    act(play, player, sawCoach) {
      player.preferences.set({ coach: !sawCoach });
      return withMessage(play, { kind: sawCoach ? 'coach.off' : 'coach.on' });
    },
  },
  hint: { prepare: advising('full', VERDICT_MS, giveHint) },
  think: { prepare: advising('verdict', LONG_MS, (play, found) => giveHint(play, found, true)) },
  solution: {
    prepare: advising('verdict', SOLUTION_MS, giveSolution),
    leadsTo(play) {
      const { cursor } = play.current;
      const { plan } = play.screen;
      if (!plan.length) return undefined;
      return replayUrl(play.puzzle, [...movesMade(play), ...plan], cursor, cursor);
    },
  },
  rescue: {
    async prepare({ puzzle, current }, solver, signal) {
      const found = await solver.review(puzzle, truncateLine(current.line, current.cursor), signal);
      return (play) => rescue(play, found);
    },
  },
};

function actionOf(field: string, value: string, from?: string): Action {
  if (field === 'action') {
    if (Object.hasOwn(ACTIONS, normalise(value))) return ACTIONS[normalise(value)];
    throw new HttpError(400, { kind: 'request.noSuchAction', text: quote(value) });
  }
  if (field === 'goto') return { act: (play) => goTo(play, parseWholeNumber(value)) };
  if (field === 'try') return { act: (play) => resumeTry(play, value) };

  // A drag names its piece in `from`, so it means the same whatever was selected before.
  const second = field === 'direction' ? slide : from ? drop : click;
  const act = (play: Play): Play => second(play, value);
  return { act: from ? (play) => grab(play, from, act) : act };
}

/** The command that the posted form holds. `translate` makes typed moves readable to the engine. */
export function readCommand(
  req: Request,
  game: Game,
  translate: (text: string) => string,
): Command {
  const names = ['cell', 'action', 'goto', 'try', 'move'];
  if (game.name === 'tiles') names.push('direction');
  const form = formOf(req, [...names, 'from', 'stamp']);
  const [field, value] = commandOf(form, names);
  const fields = `${field} ${form.from ?? ''} ${value}`.slice(0, 200);
  const action: Action =
    field === 'move'
      ? { act: (play) => type(play, value, translate(value)) }
      : actionOf(field, value, form.from);
  return { ...action, fields, stamp: parseStamp(form.stamp) };
}
