/**
 * Merges what one player has into another, for joining, importing and upgrading.
 * Merging the same data twice changes nothing.
 * @module
 */
import { KIND_LIST, RECORD_KINDS, type PlayerRecord, type PlayerData } from './format/kinds';
import type { SavedGame } from './format/schemas';
import type { Player } from './player';
import { yielding } from './yielding';

/** How many records are read at a time. */
const BATCH_SIZE = 100;

/** Reads all that a player has. */
async function playerDataOf({ profile, records }: Player): Promise<PlayerData> {
  const entries: PlayerRecord[] = [];
  for (const [name, kind] of KIND_LIST) {
    for await (const [key, record] of yielding(await records.all(kind)))
      entries.push({ kind: name, key, record });
  }
  return { settings: profile.value.settings, entries };
}

/** The entries in batches, each small enough to handle without holding up other players. */
function* batchesOf(entries: readonly PlayerRecord[]): Generator<PlayerRecord[]> {
  for (let at = 0; at < entries.length; at += BATCH_SIZE) yield entries.slice(at, at + BATCH_SIZE);
}

/** Merges each record by the rule of its kind, and takes the later choice of each setting. */
export async function merge(player: Player, { settings, entries }: PlayerData): Promise<void> {
  const { records } = player;
  const games = new Map<string, SavedGame>();
  let addedGames = 0;
  for await (const batch of yielding(batchesOf(entries))) {
    await records.prefetch(batch.map(({ kind, key }) => RECORD_KINDS[kind].prefix + key));
    for (const { kind, key, record } of batch) {
      const isNew = await records.merge<object>(RECORD_KINDS[kind], key, record);
      if (kind !== 'games') continue;
      games.set(key, record as SavedGame);
      if (isNew) addedGames++;
    }
  }
  await player.games.afterMerge(games, addedGames);
  player.preferences.merge(settings);
  player.profile.makeLasting();
}

/** Merges a whole player into another. Records of no kind, such as damaged ones, are copied. */
export async function mergePlayers(into: Player, other: Player): Promise<void> {
  await merge(into, await playerDataOf(other));
  for await (const [name, text] of yielding(await other.records.texts(''))) {
    const hasKind = KIND_LIST.some(([, { prefix }]) => name.startsWith(prefix));
    if (!hasKind && (await into.records.text(name)) === undefined) into.records.setText(name, text);
  }
}
