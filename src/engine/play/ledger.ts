/**
 * What a saved game remembers of the presses that made it, so that none acts twice.
 * @module
 */
import { shortHash } from '../core/random';
import type { FormField } from './command';
import type { Origin } from './press';

/** How many page loads a game remembers, to recognise a press that is sent twice. */
export const MAX_PAGES = 50;

/** A game's memory of its presses. */
export interface Ledger {
  /** For each of the latest pages whose script sent presses: the number of the last that acted. */
  applied: readonly (readonly [page: string, number: number])[];
  /** The latest press of all, with a hash of its field. Plain forms are remembered only here. */
  last?: { page: string; number: number; field: string; time: number };
  /** When the press was made that last changed the board. */
  movedAt?: number;
}

/** A short text that is the same for two uses of one control. */
export function hashField(field?: FormField): string {
  return field ? shortHash(`${field.name} ${field.from ?? ''} ${field.value}`) : '';
}

/** Whether this press has acted already. `field` is the hash of its field. */
export function isRepeat({ applied, last }: Ledger, origin: Origin, field: string): boolean {
  const { page, number } = origin;
  if (last?.page === page && last.number === number && last.field === field) return true;
  return applied.some((each) => each[0] === page && each[1] >= number);
}

/** The ledger once it knows that a page's script has sent its presses up to this one. */
export function withApplied(ledger: Ledger, { page, number }: Origin): Ledger {
  const known = ledger.applied.find((each) => each[0] === page);
  const others = ledger.applied.filter((each) => each !== known);
  const latest = [page, Math.max(number, known?.[1] ?? 0)] as const;
  return { ...ledger, applied: [latest, ...others].slice(0, MAX_PAGES) };
}
