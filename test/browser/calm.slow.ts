import {
  button,
  clickCells,
  describeInChromium,
  openFold,
  overflow,
  PHONE,
  settled,
  shows,
  typeMoves,
  useBrowser,
} from '../support/browser';
import { BERGHOLT } from '../support/fixtures';

const isOpen = (page) => page.$eval('#more', (fold) => fold.open);

/** The controls in view, besides the header, the cells and the direction buttons. */
const controlsOn = (page) =>
  page.$$eval('main :is(a, button, input, select, textarea, summary)', (all) =>
    all
      .filter((each) => each.checkVisibility() && !each.closest('#board, #arrows'))
      .map((each) => each.textContent),
  );

async function playAndFold(page, moves) {
  await typeMoves(page, moves);
  await page.click('#more > summary');
  await page.evaluate(() => scrollTo(0, 0));
}

/** Plays the first legal move, or else the hinted one, until the game is over. */
async function playOut(page, isHinted) {
  while (await page.locator('[data-outcome=playing]').count()) {
    if (isHinted) {
      await button(page, 'hint').click();
      const [from, to] = (await page.getAttribute('[data-hint]', 'data-hint')).split('-');
      if (!(await page.locator(`[data-cell="${from}"][aria-pressed]`).count()))
        await clickCells(page, from);
      await clickCells(page, to);
    } else await playAndFold(page, await page.textContent('#legal li'));
    await settled(page);
  }
}

describeInChromium('a calm play page', () => {
  const open = useBrowser();
  const expectCalm = async (page) => expect((await controlsOn(page)).slice(10)).toEqual([]);

  test.each(['/pegs/daily', '/tiles/daily', '/tiles', '/pegs/next', '/tiles/next', '/learn'])(
    'has at most ten controls at %s: at the start, at an ending, and after a win',
    async (path) => {
      const page = await open(path, PHONE);
      if (path === '/learn') await page.click('[data-lesson] >> nth=2');
      await page.waitForSelector('body.instant');
      await expectCalm(page);
      await playOut(page, false);
      await expectCalm(page);
      await button(page, 'coach').click();
      await settled(page);
      await expectCalm(page);
      await page.click('#controls [value=new]');
      await playOut(page, true);
      await page.waitForSelector('[data-outcome=won]');
      await expectCalm(page);
    },
  );

  test('on a phone, both endings of the central game are on the first screen, even offline', async () => {
    const page = await open('/', { ...PHONE, troubled: true });
    const bottomOf = (selector) =>
      page.$$eval(selector, (all) =>
        Math.max(...all.map((it) => it.getBoundingClientRect().bottom)),
      );
    await expectCalm(page);
    await playAndFold(page, '5-17 24-10 15-17 18-16 20-18 32-24');
    await shows(page, '[data-feat]', 'You got 19% of the way.');
    await expectCalm(page);
    expect(await bottomOf('[data-feat], #lead-on, [value=undo]')).toBeLessThan(640);

    await page.context().setOffline(true);
    await button(page, 'new').click();
    await openFold(page);
    await page.fill('#move', BERGHOLT);
    await page.press('#move', 'Enter');
    await shows(page, '[data-moment=great]', 'won on try 2');
    await page.click('#more > summary');
    await page.evaluate(() => scrollTo(0, 0));
    expect(await bottomOf('[data-feat], #offers .main')).toBeLessThan(640);
    expect(await overflow(page)).toBe(0);
  });

  test('the fold keeps its state across moves, and across pages only for someone who types', async () => {
    const page = await open('/');
    await openFold(page);
    await clickCells(page, 19, 17);
    await settled(page);
    expect([await isOpen(page), await page.isVisible('#fresh')]).toEqual([true, true]);
    await page.reload();
    expect(await isOpen(page)).toBe(false);
    await page.waitForSelector('body.instant');
    await typeMoves(page, '30-18');
    await page.goto('/tiles');
    expect(await isOpen(page)).toBe(true);
    await page.waitForSelector('body.instant');
    await page.click('#more > summary');
    await page.waitForFunction(() => !document.cookie.includes('fold='));
    await page.reload();
    expect(await isOpen(page)).toBe(false);
  });

  test('is silent until the setting is on, and then a chain rises and a win has a tune', async () => {
    const page = await open('/you');
    await page.addInitScript(() => {
      Object.assign(window, { pitches: [], buzzes: 0 });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (time) {
        window.pitches.push(this.frequency.value);
        start.call(this, time);
      };
      navigator.vibrate = () => !!++window.buzzes;
    });
    const hear = async () => {
      await page.goto('/pegs/new?shape=ooooooo&pegs=1,2,4,6');
      await page.waitForSelector('body.instant');
      await clickCells(page, 1, 3, 5, 7);
      await settled(page);
      return page.evaluate(() => [window.pitches, window.buzzes]);
    };
    expect(await hear()).toEqual([[], 0]);
    await page.goto('/you');
    await page.selectOption('#sound', 'on');
    await button(page, 'settings').click();
    await page.waitForSelector('.said');
    const [[first, second, third, ...tune], buzzes] = await hear();
    expect([first < second, second < third, tune.length, buzzes]).toEqual([true, true, 4, 3]);
  });
});
