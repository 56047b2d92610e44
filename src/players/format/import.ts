/**
 * Reads an exported file.
 * @module
 */
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../engine/core/result';
import { MAX_GAMES } from '../eviction';
import { yielding } from '../yielding';
import { FORMAT } from './export';
import { KIND_LIST, type PlayerRecord, type PlayerData } from './kinds';
import { ImportError, IsoTime, parsePart, withPlausibleTime, type RecordKind } from './kinds/kind';
import { preferencesSchema, VERSION } from './schemas';

/** The most records of one kind in a file, and the most games that importing may lead to. */
export const MAX_IMPORTED = 10 * MAX_GAMES;

const Header = v.object({ version: v.literal(VERSION), settings: preferencesSchema(IsoTime) });

/** Items are not checked here but one by one, so that other requests can run between them. */
const List = v.custom<unknown[]>(Array.isArray);

/** The items of a kind, by their index or key. An older file may lack a kind. */
function itemsOf(
  { exportKeys }: RecordKind<object>,
  json: unknown,
  place: string,
): [string, unknown][] {
  if (json === undefined) return [];
  if (exportKeys) {
    const byKey = parsePart(v.looseObject({}), json, place);
    return exportKeys.map((key) => [key, byKey[key] ?? []]);
  }
  const list = parsePart(List, json, place);
  if (list.length <= MAX_IMPORTED) return Object.entries(list);
  throw new ImportError({ kind: 'import.tooMany', most: MAX_IMPORTED });
}

async function readData(file: Record<string, unknown>, now: number): Promise<PlayerData> {
  const choices = Object.entries(parsePart(Header, file, '').settings);
  const settings = Object.fromEntries(
    choices.map(([name, choice]) => [name, withPlausibleTime(choice, now)]),
  );
  const entries: PlayerRecord[] = [];
  for (const [name, kind] of KIND_LIST) {
    for await (const [at, item] of yielding(itemsOf(kind, file[name], name))) {
      const [key, record] = kind.fromExport(item, { place: `${name}.${at}`, key: at, now });
      entries.push({ kind: name, key, record });
    }
  }
  return { settings, entries };
}

/** What a file holds, or what is wrong with it. */
export async function readExport(text: string, now: number): Promise<Result<PlayerData>> {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return refuse({ kind: text.includes(`"${FORMAT}"`) ? 'import.cutOff' : 'import.wrongFile' });
  }
  if (file?.format !== FORMAT) return refuse({ kind: 'import.wrongFile' });
  if (file.version > VERSION) return refuse({ kind: 'import.newer' });
  try {
    return ok(await readData(file, now));
  } catch (error) {
    if (error instanceof ImportError) return refuse(error.reason);
    throw error;
  }
}
