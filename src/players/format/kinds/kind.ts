/**
 * The interface of a kind of record, and helpers to implement it.
 * @module
 */
import * as v from 'valibot';
import { puzzleAt } from '../../../engine/address';
import { DAY_MS, dayOf } from '../../../engine/core/dates';
import type { Message } from '../../../engine/core/message';
import type { Puzzle } from '../../../engine/core/puzzle';
import { Count } from '../schemas';

/** Where some records are stored, and what they must look like. */
export interface RecordFormat<T> {
  /** A record's name is this and then its key. */
  prefix: string;
  schema: v.GenericSchema<unknown, T>;
}

/** Records that follow their player through joins, exports and imports. */
export interface RecordKind<T> extends RecordFormat<T> {
  /** Combines two records with one key. Returns `own` itself if `other` adds nothing. */
  merge(own: T, other: T): T;
  /** The record as an item of an export, or nothing to leave it out. */
  toExport(key: string, record: T): object | undefined;
  /** The key and record of an imported item. Throws {@link ImportError} if it is not valid. */
  fromExport(item: unknown, context: ImportContext): [string, T];
  /** Items are exported as a list, unless they are to be the values of an object with these keys. */
  exportKeys?: readonly string[];
}

/** Where an imported item is. */
export interface ImportContext {
  /** Its path in the file, such as `games.3`. */
  place: string;
  /** The last part of that path. */
  key: string;
  now: number;
}

/** Why a file cannot be imported. */
export class ImportError extends Error {
  constructor(readonly reason: Message) {
    super(reason.kind);
  }
}

/** A part of an imported file, checked against its schema. */
export function parsePart<T>(schema: v.GenericSchema<unknown, T>, json: unknown, place: string): T {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const path = [place, v.getDotPath(parsed.issues[0])].filter(Boolean).join('.');
  throw new ImportError({ kind: 'import.badPart', place: path });
}

/** The puzzle at an imported address. */
export function importedPuzzle(address: string, place: string): Puzzle {
  const puzzle = puzzleAt(address);
  if (puzzle) return puzzle;
  throw new ImportError({ kind: 'import.badPart', place: `${place}.puzzle` });
}

/** A record with its time in ISO 8601, as an export has it. */
export function withIsoTime<T extends { time: number }>(record: T): object {
  return { ...record, time: new Date(record.time).toISOString() };
}

/** Limits an imported time, since one far in the future would win every later merge. */
export function withPlausibleTime<T extends { time: number }>(record: T, now: number): T {
  return { ...record, time: Math.min(record.time, now + DAY_MS) };
}

/** An exported time, read as milliseconds since 1970. */
export const IsoTime = v.pipe(v.string(), v.maxLength(40), v.transform(Date.parse), Count);

/** `YYYY-MM-DD`. */
export const IsoDate = v.pipe(
  v.string(),
  v.check((date) => dayOf(date) >= 0),
);

/** The address of a puzzle. */
export const Address = v.pipe(v.string(), v.maxLength(4096));
