/**
 * Leads from a result to its replay, and tells that replay whose game it shows.
 *
 * @module
 */
import { readGroup, roleIn } from '../../players/groups/group';
import { MOVES, rowKey } from '../../players/groups/work-schemas';
import { replayAuthor } from '../../views/groups/report';
import { mayReplay } from '../../views/groups/tables';
import type { ReplayAuthor } from '../../views/study/replay/mode';
import type { Context, Routes } from '../http/context';
import { redirect } from '../http/reply';
import { HttpError, queryOf } from '../http/request';
import { visitGroup } from './access';
import { maySee } from './results';

/** The member that `of=GROUP.MEMBER.ASSIGNMENT` in a replay's address names, if the viewer may see them. */
export async function authorIn(ctx: Context): Promise<ReplayAuthor | undefined> {
  const { of = '' } = queryOf(ctx, ['of']);
  const [, groupId, memberId, assignment] = /^([\w-]+)\.([\w-]+)\.(\d+)$/.exec(of) ?? [];
  const player = groupId ? (await ctx.tryVisitor()).player : undefined;
  const role = player && roleIn(player, groupId);
  if (!role || !maySee(role, memberId)) return undefined;
  const group = await readGroup(player.transaction, groupId);
  const member = (await group?.members())?.find(({ id }) => id === memberId);
  return group && member && { of, ...replayAuthor(ctx.viewer, group, member, +assignment) };
}

/** Adds the address that each cell of a table links to. */
export function replayLinkRoute(router: Routes): void {
  router.get('/groups/:id/replay', async (ctx) => {
    const { group, role } = await visitGroup(ctx);
    const query = queryOf(ctx, ['member', 'assignment', 'puzzle']);
    const { member = '', puzzle: id = '' } = query;
    const assignment = Number(query.assignment ?? 0);
    const own = role.member ? await group.row(rowKey(role.member, assignment)) : {};
    // A colon in the member's id could name a row of another assignment than the one just checked.
    if (!mayReplay(role, member, own[id]) || member.includes(':')) {
      const kind = role.kind === 'friends' ? 'groups.winFirst' : 'groups.notAllowed';
      throw new HttpError(403, { kind });
    }
    const saved = await group.records.get(MOVES, `${rowKey(member, assignment)}:${id}`);
    if (!saved) throw new HttpError(404, { kind: 'groups.noMoves' });
    const path = `/${saved.address.replace('?', '/replay?')}&moves=${saved.moves}`;
    redirect(ctx, `${path}&of=${group.id}.${member}.${assignment}`);
  });
}
