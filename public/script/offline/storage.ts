/** What this device keeps in local storage. Each item has a key of its own, so tabs never overwrite each other's. */

import { basePath } from '../dom';

type Kind = 'press' | 'snapshot' | 'note';

/** The start of the names of this site's items and caches. Several sites may share an origin. */
export const PREFIX = `pegs-and-tiles${basePath()} `;

const keyOf = (kind: Kind, id: string): string => `${PREFIX}${kind} ${id}`;

export function store(kind: Kind, id: string, value: unknown): void {
  localStorage.setItem(keyOf(kind, id), JSON.stringify(value));
}

export function load<T>(kind: Kind, id: string): T | undefined {
  return JSON.parse(localStorage.getItem(keyOf(kind, id)) ?? 'null') ?? undefined;
}

export function remove(kind: Kind, id: string): void {
  localStorage.removeItem(keyOf(kind, id));
}

/** The items of a kind with their ids, the oldest first. */
export function loadAll<T extends { time: number }>(kind: Kind): [string, T][] {
  const start = keyOf(kind, '');
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(start))
    .map(([key, text]): [string, T] => [key.slice(start.length), JSON.parse(text)])
    .sort(([, a], [, b]) => a.time - b.time);
}
