/**
 * The stars earned on a puzzle.
 * @module
 */
import type { Viewer } from '../viewer';

/** The data of `parts/stars`. */
export interface StarsView {
  count: number;
  label: string;
}

/** `count` stars out of three. */
export function starsView({ t }: Viewer, count: number): StarsView {
  return { count, label: t('common.stars', { count }) };
}
