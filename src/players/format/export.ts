/**
 * Writes all that a player has as JSON that a person can read. It holds no id or code.
 * @module
 */
import * as v from 'valibot';
import { Player } from '../player';
import { MEGABYTE, type SizeLimits } from '../quota';
import { digest, Records } from '../records';
import { yielding } from '../yielding';
import { KIND_LIST } from './kinds';
import { type RecordKind, withIsoTime } from './kinds/kind';
import { VERSION } from './schemas';

/** What an exported file calls itself. */
export const FORMAT = 'pegs-and-tiles';

/** Parts differ a little in size, so they are planned smaller than a file may be. */
const PART_SHARE = 0.75;

/** One of the files of an export that is too large for one. They are numbered from 1. */
export interface Part {
  number: number;
  count: number;
}

/** A record's part depends on its key alone, so none is missed if the player plays between downloads. */
function isInPart(key: string, part?: Part): boolean {
  return (
    !part || Buffer.from(digest(key), 'base64url').readUInt32BE() % part.count === part.number - 1
  );
}

/** How many files an export of this many bytes needs, so that each can be imported. */
export function countParts(bytes: number, limits: SizeLimits): number {
  const files = bytes / (limits.file * MEGABYTE);
  return files <= 1 ? 1 : Math.ceil(files / PART_SHARE);
}

/** The JSON of one kind's records. A list has one item to a line, in the order of their keys. */
async function writeKind(kind: RecordKind<object>, records: Records, part?: Part): Promise<string> {
  const items = new Map<string, string>();
  const texts = await records.texts(kind.prefix);
  for await (const name of yielding([...texts.keys()].sort())) {
    const key = name.slice(kind.prefix.length);
    if (!isInPart(key, part)) continue;
    const record = records.parse(name, texts.get(name) ?? '', (json) => v.parse(kind.schema, json));
    const item = record && kind.toExport(key, record);
    if (item) items.set(key, JSON.stringify(item));
  }
  const fields = kind.exportKeys?.map((key) => `"${key}":${items.get(key) ?? '[]'}`);
  if (fields) return `{${fields.join()}}`;
  return items.size ? `[\n    ${[...items.values()].join(',\n    ')}\n  ]` : '[]';
}

/** The text of the whole export, or of one part of it. */
export async function exportText({ profile, records }: Player, part?: Part): Promise<string> {
  const choices = Object.entries(profile.value.settings)
    .sort()
    .map(([name, it]) => [name, it && withIsoTime(it)]);
  const fields = [
    `"format": "${FORMAT}"`,
    `"version": ${VERSION}`,
    ...(part ? [`"part": ${part.number}`] : []),
    `"settings": ${JSON.stringify(Object.fromEntries(choices))}`,
  ];
  for (const [name, kind] of KIND_LIST) {
    fields.push(`"${name}": ${await writeKind(kind, records, part)}`);
  }
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
