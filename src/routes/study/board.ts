/**
 * What the study board's routes share: reading a board and a gesture, recording help, and replying.
 * A `GET` only shows a board. Whatever is saved comes from a `POST`.
 *
 * @module
 */
import type { Params } from '../../engine/core/backend';
import { formatMoves, type Line } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { type Command, parseGesture } from '../../engine/play/command';
import { NEWCOMER } from '../../engine/play/newcomer';
import { movesMade, newPlay, type Play, positionOf, withScreen } from '../../engine/play/play';
import { addVariation } from '../../engine/play/variations';
import { boardAfter, type StudyBoard } from '../../engine/study/board';
import type { Player } from '../../players/player';
import { type StudyPage, wholePage } from '../../views/study/board';
import type { Context } from '../http/context';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { countIn, queryOf, wantsFragment } from '../http/request';
import { runCommand } from '../play/press';

/** The fields of a click, a drag, a direction button or letting go. */
export const GESTURE_FIELDS = ['cell', 'direction', 'from', 'action'];

/** The gesture that `fields` describe, if they describe one. */
export function gestureIn(puzzle: Puzzle, fields: Params): Command | undefined {
  if (fields.action === 'deselect') return { type: 'deselect' };
  const name = ['cell', 'direction'].find((each) => fields[each] !== undefined);
  return name ? parseGesture(puzzle, { name, value: fields[name]!, from: fields.from }) : undefined;
}

/** The board after the moves `made`, with the selection in `fields`, or else in the address. */
export function boardOf(
  ctx: Context,
  start: StudyBoard,
  made: Line,
  lines: readonly string[],
  fields: Params = queryOf(ctx, ['selected', 'preselected']),
): StudyBoard {
  const board = boardAfter(start, made, lines);
  const { line, cursor } = board.current;
  const cell = (fields.selected && countIn(fields, 'selected', start.puzzle.start.length)) || 0;
  const selected = positionOf(board)[cell - 1] ? cell : 0;
  // htmx names the link that was pressed, which tells what the page showed before.
  const source = ctx.req.get('HX-Source');
  const wentOn = source === 'a#next' || (source === 'a#auto' && queryOf(ctx, ['auto']).auto);
  const before = wentOn ? cursor - 1 : source === 'a#prev' ? cursor + 1 : -1;
  return {
    ...withScreen(board, { selected, autoSelected: selected > 0 && fields.preselected === '1' }),
    cameFrom: line.positions[before] && before,
  };
}

/** The puzzle's start, with the viewer's saved game unless the store cannot be read. */
export async function startBoard(ctx: Context, puzzle: Puzzle): Promise<StudyBoard> {
  const games = (await ctx.tryVisitor()).player?.games;
  const read = async (): Promise<StudyBoard> => {
    const own = (await games?.has(puzzle)) ? await games?.open(puzzle) : undefined;
    const atRisk = own?.current.line.moves.length ? undefined : await games?.nextToEvict();
    return { ...newPlay(puzzle), own, atRisk };
  };
  return read().catch(() => newPlay(puzzle));
}

/** Records that the player is shown a winning move. A visitor with nothing saved gets no session for it. */
export async function recordHelp(ctx: Context, puzzle: Puzzle): Promise<void> {
  const { viewer } = await ctx.visitor();
  await ctx.updatePlayer(async (player) => {
    if (viewer.playerTag !== NEWCOMER) await runCommand(player, puzzle, { type: 'seeHelp' });
  });
}

/** Keeps the moves on the board as a variation, which is help. Says whether there was room for them. */
export async function saveTriedLine(player: Player, board: Play): Promise<boolean> {
  await runCommand(player, board.puzzle, { type: 'seeHelp' });
  const play = addVariation(await player.games.open(board.puzzle), formatMoves(movesMade(board)));
  if (play) await player.games.save(play);
  return play !== undefined;
}

/** Answers htmx with the live part, a plain form with a redirect, and anything else with the page. */
export function sendStudy(ctx: Context, board: StudyBoard, page: StudyPage): void {
  if (wantsFragment(ctx)) {
    ctx.res.set('HX-Replace-Url', ctx.viewer.url(page.path));
    return sendHtml(ctx, page.live);
  }
  // A redirect would lose the reason for a refusal. Sending that form again does no harm.
  if (ctx.req.method === 'POST' && !board.screen.refused)
    return redirect(ctx, `${page.path}#board`);
  sendPage(ctx, wholePage(ctx.viewer, page));
}
