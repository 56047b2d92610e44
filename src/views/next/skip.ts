/**
 * The buttons that leave a suggested puzzle for an easier one, another, or a harder one.
 * @module
 */
import { GRADES, type Puzzle } from '../../engine/core/puzzle';
import { template, type Viewer } from '../viewer';

const render = template<{ url: string; hasEasier: boolean; hasHarder: boolean }>('next/skip');

/** Their form. It is empty for a puzzle that did not come from `/GAME/next`. */
export function skipHtml(viewer: Viewer, { game, query, grade }: Puzzle): string {
  if (!grade) return '';
  const url = `/${game}/next?${query}`;
  return render(viewer, { url, hasEasier: grade > GRADES.min, hasHarder: grade < GRADES.max });
}
