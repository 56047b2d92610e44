/**
 * Writes all that a player has as JSON that a person can read. It holds no id or code.
 * @module
 */
import { yielding } from '../yielding';
import { KIND_LIST, type PlayerRecord, type PlayerData } from './kinds';
import { withIsoTime, type RecordKind } from './kinds/kind';
import { VERSION } from './schemas';

/** What an exported file calls itself. */
export const FORMAT = 'pegs-and-tiles';

/** The JSON of one kind's records. A list has one item to a line, in the order of their keys. */
async function writeKind(kind: RecordKind<object>, entries: PlayerRecord[]): Promise<string> {
  const items = new Map<string, string>();
  for await (const { key, record } of yielding(entries.sort((a, b) => (a.key < b.key ? -1 : 1)))) {
    const item = kind.toExport(key, record);
    if (item) items.set(key, JSON.stringify(item));
  }
  const fields = kind.exportKeys?.map((key) => `"${key}":${items.get(key) ?? '[]'}`);
  if (fields) return `{${fields.join()}}`;
  return items.size ? `[\n    ${[...items.values()].join(',\n    ')}\n  ]` : '[]';
}

/** The text of the file. */
export async function exportText({ settings, entries }: PlayerData): Promise<string> {
  const choices = Object.entries(settings)
    .sort()
    .map(([name, it]) => [name, it && withIsoTime(it)]);
  const fields = [
    `"format": "${FORMAT}"`,
    `"version": ${VERSION}`,
    `"settings": ${JSON.stringify(Object.fromEntries(choices))}`,
  ];
  for (const [name, kind] of KIND_LIST) {
    const ofKind = entries.filter((entry) => entry.kind === name);
    fields.push(`"${name}": ${await writeKind(kind, ofKind)}`);
  }
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
