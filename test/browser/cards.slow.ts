import {
  button,
  clickCells,
  describeInChromium,
  NARROW,
  overflow,
  settled,
  useBrowser,
} from '../support/browser';
import { gridAt, makeClass } from '../support/groups';
import { eventually } from '../support/server';

describeInChromium('cards and names', () => {
  const open = useBrowser();
  const { server } = open;

  test('an open puzzle asks for a card that has run out, and its move reaches the teacher', async () => {
    const { owner, page, cards } = await makeClass(server);
    const pupil = await open(cards.Ada.path, { ...NARROW, troubled: true });
    await button(pupil, 'enter').click();
    await pupil.click('a[data-task]');
    await pupil.waitForSelector('body.instant');
    await settled(pupil);
    server.now = Date.parse(`${server.today}T12:00Z`) + 13 * 3_600_000;
    await clickCells(pupil, 15, 17);
    await pupil.fill('#secret', cards.Ada.secret);
    expect([await overflow(pupil), (await gridAt(owner, page)).Ada[0]]).toEqual([0, 'new']);
    await pupil.press('#secret', 'Enter');
    await pupil.waitForSelector('[data-outcome=won]');
    await eventually(async () => (await gridAt(owner, page)).Ada[0] === 3);
  }, 60_000);

  test('a pupil’s name leaves the header on one line on a phone', async () => {
    const { cards } = await makeClass(server, 'Maximiliana');
    for (const locale of ['en', 'de', 'ru']) {
      const viewport = { width: 360, height: 640 };
      const page = await open(cards.Maximiliana.path, { viewport, locale });
      await button(page, 'enter').click();
      await page.waitForSelector('#playing');
      expect((await page.locator('header nav').boundingBox()).height).toBe(44);
    }
  }, 60_000);

  test.each([true, false])(
    'Enter in a friend’s name box makes friends (script: %s)',
    async (script) => {
      const page = await open('/groups', { javaScriptEnabled: script });
      await page.fill('#name', 'Pals');
      await page.fill('#own-name', 'Ola');
      await page.press('#own-name', 'Enter');
      expect(await page.getAttribute('[data-member]', 'data-member')).toBe('Ola');
    },
  );
});
