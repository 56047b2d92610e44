/**
 * Reads an exported file.
 * @module
 */
import * as v from 'valibot';
import { ok, refuse, type Result } from '../../engine/core/result';
import { yielding } from '../yielding';
import { FORMAT } from './export';
import { KIND_LIST, type PlayerData, type PlayerRecord } from './kinds';
import { ImportError, IsoTime, parsePart, type RecordKind, withPlausibleTime } from './kinds/kind';
import { parseSafely } from './safe-json';
import { Count, preferencesSchema, ReadableVersion, VERSION } from './schemas';

/** What a file holds. */
export interface ExportedData extends PlayerData {
  /** The file is one of several parts of an export. */
  isPart: boolean;
}

const Header = v.object({ version: ReadableVersion, settings: preferencesSchema(IsoTime) });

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
    const items = exportKeys.map((key): [string, unknown] => [key, byKey[key] ?? []]);
    // An empty list stands for no record, so importing it must not make one.
    return items.filter(([, item]) => !Array.isArray(item) || item.length);
  }
  return Object.entries(parsePart(List, json, place));
}

async function readData(file: Record<string, unknown>, now: number): Promise<ExportedData> {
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
  return { settings, entries, isPart: v.is(Count, file.part) };
}

/** What a file holds, or what is wrong with it. */
export async function readExport(text: string, now: number): Promise<Result<ExportedData>> {
  const file = parseSafely(text);
  if (file === undefined) {
    return refuse({ kind: text.includes(`"${FORMAT}"`) ? 'import.cutOff' : 'import.wrongFile' });
  }
  if (file?.format !== FORMAT || typeof file.version !== 'number')
    return refuse({ kind: 'import.wrongFile' });
  if (file.version > VERSION) return refuse({ kind: 'import.newer' });
  try {
    return ok(await readData(file, now));
  } catch (error) {
    if (error instanceof ImportError) return refuse(error.reason);
    throw error;
  }
}
