/**
 * What is left of a player who is erased, or merged into another.
 *
 * @module
 */
import { SavedProfile } from './format/profile';
import { Player } from './player';
import { NEW_PROFILE } from './profile';

/** Deletes a player's records, and leaves a profile that says what became of them. */
export function replaceWithTombstone(
  { records, profile }: Player,
  tombstone: Pick<SavedProfile, 'generation' | 'joined' | 'erased'>,
): void {
  records.clear();
  profile.value = { ...NEW_PROFILE, lasting: profile.value.lasting };
  profile.update(tombstone);
}

/** Deletes all of a player's records, which signs every device out of them. */
export function erasePlayer(player: Player): void {
  replaceWithTombstone(player, { generation: player.profile.value.generation + 1, erased: true });
}
