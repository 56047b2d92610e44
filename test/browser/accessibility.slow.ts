import { AxeBuilder } from '@axe-core/playwright';
import {
  clickCells,
  coachAndSelect,
  describeInChromium,
  LAPTOP,
  NARROW,
  overflow,
  settled,
  typeMoves,
  useBrowser,
} from '../support/browser';
import { BERGHOLT, DEAD_END } from '../support/fixtures';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Every kind of page, in the order of one player's visit. */
const PAGES = [
  ['/', (page) => coachAndSelect(page, 19)],
  ['/', (page) => typeMoves(page, DEAD_END)],
  ['/pegs/new', (page) => typeMoves(page, BERGHOLT).then(() => page.click('#moves li >> nth=10'))],
  ['/pegs?board=wiegleb', (page) => typeMoves(page, '1-2')],
  ['/tiles', (page) => clickCells(page, 1, 2, 4)],
  ['/pegs/replay?moves=eqxjoqrptrFx&step=5'],
  ['/tiles/replay?moves=abde&step=1'],
  ['/pegs/embed?moves=sqDr&step=1'],
  ['/pegs/edit?board=diamond&pegs=1,3'],
  ['/tiles/edit'],
  [`/pegs?shape=${Array(6).fill('o'.repeat(20)).join('-')}&finish=1,2`],
  ['/pegs/why?board=french&empty=19'],
  ['/pegs/why?pegs=9,10,14,17,18,19,28'],
  ['/pegs/analyse?moves=sq&lines=eq'],
  ['/pegs/pairs?board=triangle'],
  ['/pegs/solve'],
  ['/pegs/solve?board=triangle&empty=1'],
  ['/pegs/daily'],
  ['/pegs/archive'],
  ['/tiles/sheet?seed=a&count=2'],
  ['/learn', (page) => page.click('a[data-lesson] >> nth=4')],
  ['/learn'],
  ['/pegs?empty=17&finish=17&lesson=central-8'],
  ['/practice'],
  ['/pegs/practice?pegs=5,10,18&moves=jb'],
  ['/tiles/practice?grid=4,3,2,8,4,9,7,2,1&moves=ef&answer=show'],
  ['/you'],
  ['/puzzles', (page) => page.click('a[data-pack] >> nth=0')],
  ['/puzzles'],
  ['/help'],
  ['/pegs/goodbye'],
  ['/tiles?grid=wrong'],
];

describeInChromium('every page', () => {
  const open = useBrowser();

  test.each([
    ['light', NARROW],
    ['dark', LAPTOP],
  ])('passes axe in %s, and never scrolls sideways', async (colorScheme, size) => {
    // The last page's status, 400, is itself a console error.
    const page = await open('/', { colorScheme, troubled: true, ...size });
    for (const [path, prepare] of PAGES) {
      await page.goto(path);
      await prepare?.(page);
      await settled(page);
      // Legacy mode spares a second tab for each run, which only pages with frames need.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
      const { violations } = await axe.withTags(RULES).analyze();
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect({ path, faults, overflow: await overflow(page) }).toEqual({
        path,
        faults: [],
        overflow: 0,
      });
    }
  });
});
