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

const CHUNK_LENGTH = 65_536;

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

function* listOf(items: Iterable<string>): Generator<string> {
  let before = '[';
  for (const item of items) {
    yield `${before}\n    ${item}`;
    before = ',';
  }
  yield '\n  ]';
}

/** The JSON of one kind's records, in pieces. A list has one item to a line, in the order of their keys. */
async function writeKind(
  kind: RecordKind<object>,
  records: Records,
  part?: Part,
): Promise<Iterable<string>> {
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
  if (fields) return [`{${fields.join()}}`];
  return items.size ? listOf(items.values()) : ['[]'];
}

/** The whole export, or one part of it. It is in chunks, since joining megabytes of text takes long. */
export async function exportChunks({ profile, records }: Player, part?: Part): Promise<Buffer[]> {
  const choices = Object.entries(profile.value.settings)
    .sort()
    .map(([name, it]) => [name, it && withIsoTime(it)]);
  const fields = [
    `"format": "${FORMAT}"`,
    `"version": ${VERSION}`,
    ...(part ? [`"part": ${part.number}`] : []),
    `"settings": ${JSON.stringify(Object.fromEntries(choices))}`,
  ];
  const chunks: Buffer[] = [];
  let text = `{\n  ${fields.join(',\n  ')}`;
  for (const [name, kind] of KIND_LIST) {
    text += `,\n  "${name}": `;
    for await (const piece of yielding(await writeKind(kind, records, part))) {
      text += piece;
      if (text.length < CHUNK_LENGTH) continue;
      chunks.push(Buffer.from(text));
      text = '';
    }
  }
  return [...chunks, Buffer.from(`${text}\n}\n`)];
}
