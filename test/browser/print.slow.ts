import { LANGUAGE_CODES } from '../../src/views/language/languages';
import { describeInChromium, LAPTOP, useBrowser } from '../support/browser';

/** Letter, less the page's margins, in CSS pixels. A4 is narrower, but its height is not used. */
const PAPERS = [
  { width: 725, height: 965 },
  { width: 703, height: 1032 },
];

describeInChromium('printing', () => {
  const open = useBrowser();

  test('Print after a change prints the new key, once, and Back restores the form', async () => {
    const page = await open('/tiles/sheet?level=easy&count=2&seed=a&answers=1');
    await page.addInitScript(() => {
      window.print = () => (window.printed = document.querySelectorAll('ol.steps').length);
    });
    await page.fill('[name=count]', '3');
    await page.click('#print');
    await page.waitForFunction(() => window.printed === 3);
    await page.reload();
    expect(await page.evaluate(() => window.printed)).toBeUndefined();
    await page.goBack();
    expect(await page.inputValue('[name=count]')).toBe('2');
    expect(await page.locator('ol.steps').count()).toBe(2);
  });

  test("a replay's Print button prints once", async () => {
    const page = await open('/pegs/replay');
    await page.evaluate(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
    await page.click('#exports summary');
    await page.click('[data-print]');
    expect(await page.evaluate(() => window.prints)).toBe(1);
  });

  test('a page that Back kept in memory resets its form and links', async () => {
    const page = await open('/tiles/sheet?level=easy&count=2&seed=a');
    await page.fill('[name=count]', '3');
    await page.evaluate(() =>
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
    );
    expect(await page.inputValue('[name=count]')).toBe('2');
    expect(await page.getAttribute('#other', 'href')).toMatch(/count=2.*answers=1/);
  });

  test.each([
    'tiles/sheet?level=easy&largest=99&targets=1&count=6&answers=1',
    'tiles/sheet?level=easy&largest=99&targets=1&count=6',
    'pegs/sheet?level=hard&finish=17&count=6&answers=1',
  ])(
    'nothing of %s leaves its box, in any language',
    async (address) => {
      const page = await open('/help');
      await page.emulateMedia({ media: 'print' });
      const overflowing = [];
      for (const language of LANGUAGE_CODES) {
        await page.goto(`/${address}&seed=123456&lang=${language}`, { timeout: 60_000 });
        // The longest numbers put every sum on a line of its own.
        await page.$$eval('.steps b', (sums) =>
          sums.forEach(({ style }) => (style.flexBasis = '100%')),
        );
        for (const paper of PAPERS) {
          await page.setViewportSize(paper);
          const leaves = await page.$$eval('[data-sheet-puzzle] > *', (parts) =>
            parts.some((part) => {
              const [inner, outer] = [part, part.parentElement].map((each) =>
                each.getBoundingClientRect(),
              );
              return (
                inner.top < outer.top ||
                inner.bottom > outer.bottom ||
                part.scrollWidth > part.clientWidth + 1
              );
            }),
          );
          if (leaves) overflowing.push(`${language} ${paper.width}`);
        }
      }
      expect(overflowing).toEqual([]);
    },
    120_000,
  );

  test('paper is light under the dark theme', async () => {
    const page = await open('/pegs', { ...LAPTOP, colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    const canvas = await page.evaluate(() => {
      document.querySelector('meta[name=color-scheme]').content = 'dark';
      document.body.style.background = 'Canvas';
      return getComputedStyle(document.body).backgroundColor;
    });
    expect(canvas).toBe('rgb(255, 255, 255)');
  });
});
