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

/** What the stars are for, with a par or without. */
export function starsAbout({ t }: Viewer, hasPar: boolean): string {
  return hasPar
    ? t('play.twoSentences', { first: t('tip.starsPar'), second: t('tip.par') })
    : t('tip.stars');
}
