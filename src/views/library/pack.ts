/**
 * A pack's page.
 * @module
 */
import type { Score } from '../../engine/core/score';
import { namePack } from '../../engine/names';
import { firstUnsolved, type Pack } from '../../engine/library/packs/packs';
import { sumStars } from '../../engine/library/packs/stars';
import { starsAbout } from '../parts/stars';
import { type Page, template, type Viewer } from '../viewer';
import { type Card, listedCard } from './cards';
import { packUrl } from './links';

type Results = ReadonlyMap<string, Score>;

/** How far a player is in a pack: the data of `library/standing`. */
export interface PackProgress {
  won: number;
  total: number;
  /** The grades, the wins and the stars, in words. */
  summary: string;
}

interface PackView extends PackProgress {
  title: string;
  idea: string;
  starsAbout: string;
  address: string;
  next?: Card;
  cards: Card[];
}

const render = template<PackView>('library/pack');

/** How far these results go in a pack. */
export function packProgress({ t }: Viewer, { listings }: Pack, results: Results): PackProgress {
  const total = listings.length;
  const won = listings.filter(({ puzzle }) => results.get(puzzle.key)?.won).length;
  const lowest = listings[0].grade;
  const highest = listings[total - 1].grade;
  const grades =
    lowest < highest
      ? t('library.grades', { lowest, highest })
      : t('library.grade', { grade: lowest });
  const stars = t('library.starsOf', { earned: sumStars(listings, results), possible: 3 * total });
  return {
    won,
    total,
    summary: [t('library.wonOf', { won, total }), won ? stars : grades].join(' · '),
  };
}

/** The pack's puzzles, with the player's best results. `begun` says which are in progress, in order. */
export function packPage(
  viewer: Viewer,
  pack: Pack,
  results: Results,
  begun: readonly boolean[],
): Page {
  const title = viewer.say(namePack(pack));
  const idea = viewer.t(`idea.${pack.id}`);
  const cards = pack.listings.map((each, index) =>
    listedCard(viewer, each, begun[index], results.get(each.puzzle.key)),
  );
  const open = firstUnsolved(pack.listings, results);
  const next = open && cards[open.number - 1];
  return {
    title,
    description: idea,
    body: render(viewer, {
      ...packProgress(viewer, pack, results),
      title,
      idea,
      next,
      cards,
      address: packUrl(pack),
      starsAbout: starsAbout(viewer, !!pack.listings[0].par),
    }),
    section: 'puzzles',
    showsProgress: true,
    canonical: packUrl(pack),
    preview: pack.listings[0].puzzle,
    files: ['library.css'],
  };
}
