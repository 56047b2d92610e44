import {
  button,
  clickCells,
  describeInChromium,
  openFold,
  settled,
  shows,
  useBrowser,
} from '../support/browser';
import { eventually } from '../support/server';

const GRID = '/tiles?grid=,2,,3,4,,,,';

describeInChromium('working out the sums', () => {
  const open = useBrowser();
  const answer = async (page, text) => {
    await page.fill('[name=answer]', text);
    await page.press('[name=answer]', 'Enter');
  };

  test('is turned on, pictured and turned off with no connection, and the server agrees later', async () => {
    const page = await open(GRID, { troubled: true });
    await page.context().setOffline(true);
    await openFold(page);
    await button(page, 'on').click();
    await clickCells(page, 2, 5);
    await answer(page, '3');
    await shows(page, '#message', 'It is not 3');
    await answer(page, '8');
    await shows(page, '#sum-picture', 'equal rows');
    await answer(page, '2');
    await button(page, 'off').click();
    await clickCells(page, 4, 5);
    await shows(page, '#status', 'You Won with 5');
    await page.context().setOffline(false);
    await settled(page);
    const saved = await (await page.request.get('/you/export')).json();
    expect([saved.games[0].current.moves, saved.games[0].wrongAnswers]).toEqual(['2-5 4-5', 2]);
  });

  test('reaches a page that was made before it was turned on, and hides its targets', async () => {
    const page = await open(GRID);
    await clickCells(page, 2, 5);
    await settled(page);
    await openFold(page);
    expect(await page.isVisible('#targets')).toBe(true);
    const other = await page.context().newPage();
    await other.goto('/you');
    await other.selectOption('[name=sums]', 'on');
    await button(other, 'settings').click();
    await page.bringToFront();
    await eventually(async () => !(await page.isVisible('#targets')));
    await clickCells(page, 4, 5);
    await shows(page, '#question', '2 + 3 =');
  });

  test('leaves the address when it is turned off', async () => {
    const page = await open(`${GRID}&sums=ask`);
    await openFold(page);
    await button(page, 'off').click();
    await page.waitForURL((url) => !url.search.includes('sums'));
    await shows(page, '#message', 'The tiles do the sums');
  });
});
