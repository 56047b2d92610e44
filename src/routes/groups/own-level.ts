/**
 * Chooses puzzles at each pupil's own level.
 *
 * @module
 */
import { withQuiz } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { playerOf } from '../../players/groups/group';
import { isEnrolled } from '../../players/groups/moving';
import type { Member } from '../../players/groups/schemas';
import { OWN_LEVEL_COUNT, type TypedWork, type Work } from '../../views/groups/set-work';
import type { Context } from '../http/context';
import { HttpError } from '../http/request';
import { nextPuzzles } from '../next/puzzles';
import { type GroupView, visibleMembers } from './results';

/** The pupils that the form has ticked. It gives nothing if it has ticked none, which means the whole class. */
export function tickedIn({ ticked }: TypedWork, members: readonly Member[]): Member[] | undefined {
  if (!ticked.length) return undefined;
  const found = members.filter(({ id }) => ticked.includes(id));
  if (!found.length) throw new HttpError(400, { kind: 'work.noPupils' });
  return found;
}

/**
 * For work at each pupil's own level, each pupil's list: the puzzles chosen for everyone, and then
 * those picked for their level.
 */
export async function ownPuzzles(
  ctx: Context,
  view: GroupView,
  typed: TypedWork,
  { ownLevel, puzzles }: Work,
): Promise<{ member: Member; puzzles: Puzzle[] }[] | undefined> {
  if (!ownLevel.length) return undefined;
  if (view.role.kind !== 'class') throw new HttpError(400, { kind: 'groups.noWork' });
  const all = (await visibleMembers(view)).filter(isEnrolled);
  if (!all.length) throw new HttpError(400, { kind: 'work.noPupils' });
  // This transaction only reads, so the stand-in for a pupil who has not played yet is never saved.
  const transaction = ctx.services.players.read();
  const lists = [];
  for (const member of tickedIn(typed, all) ?? all) {
    const player = (await playerOf(transaction, member)) ?? transaction.createPlayer();
    const own = [...puzzles];
    for (const { game, sums } of ownLevel) {
      const next = await nextPuzzles(ctx, player, game, OWN_LEVEL_COUNT);
      own.push(...next.map((puzzle) => withQuiz(puzzle, { sums })));
    }
    lists.push({ member, puzzles: own });
  }
  return lists;
}
