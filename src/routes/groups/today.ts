/**
 * The friends' tables on `/today`.
 * @module
 */
import { MAX_MEMBERS, readGroup } from '../../players/groups/group';
import type { Player } from '../../players/player';
import type { Solver } from '../../solving/solver';
import { friendsHtml, type FriendsOnToday } from '../../views/groups/tables';
import type { Viewer } from '../../views/viewer';
import { tablesOf } from './results';

/** The most rows in all of the page's tables together. Any one group fits. */
const MAX_ROWS = MAX_MEMBERS;

/** The HTML of the daily table of each of a player's groups of friends. One that does not fit gets only its link. */
export async function friendsTables(
  viewer: Viewer,
  player: Player,
  solver: Solver,
): Promise<string> {
  const all: FriendsOnToday[] = [];
  let rowsLeft = MAX_ROWS;
  for (const role of player.profile.value.groups ?? []) {
    const group = role.kind === 'friends' && (await readGroup(player.transaction, role.id));
    if (!group) continue;
    const fits = rowsLeft > 0 && (await group.members()).length <= rowsLeft;
    const results = fits ? await tablesOf({ group, role, viewer }, solver) : undefined;
    rowsLeft -= results?.rows.length ?? 0;
    all.push({ id: group.id, name: group.value.name, results });
  }
  return all.length ? friendsHtml(viewer, all) : '';
}
