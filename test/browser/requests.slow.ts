import {
  openFold,
  button,
  cell,
  clickCells,
  describeInChromium,
  holdBack,
  MOVING,
  pegsOn,
  PHONE,
  settled,
  shows,
  slowDown,
  typeMoves,
  useBrowser,
} from '../support/browser';
import { BERGHOLT, DEAD_END, jumpsOf } from '../support/fixtures';

describeInChromium('requests from the page', () => {
  const open = useBrowser();
  const clicksOf = (turns) => jumpsOf(turns).flatMap(({ from, to }) => [from, to]);

  test('quick clicks on a slow connection all count, in order, across forms', async () => {
    const page = await open('/', MOVING);
    await slowDown(page);
    await clickCells(page, ...clicksOf('19-17 30-18 27-25 24-26 22-24'));
    await typeMoves(page, '31-23');
    expect(await page.locator('#moves li').allTextContents()).toEqual(
      BERGHOLT.split(' ').slice(0, 6),
    );
  });

  test('Take Back and Redo count even before the reply that enables them', async () => {
    const page = await open('/');
    await openFold(page);
    const release = await holdBack(page, () => true);
    await clickCells(page, 19, 17, 30, 18);
    for (const action of ['undo', 'undo', 'redo']) await button(page, action).click();
    release();
    await settled(page);
    expect(await page.textContent('#message')).toBe('Played 19-17 again.');
  });

  test('quick presses also add up in the editor and in a replay', async () => {
    const page = await open('/pegs/edit');
    await slowDown(page);
    await clickCells(page, 5, 9, 10, 11, 17, 24);
    await settled(page);
    await page.waitForSelector('[data-verdict=winnable]');
    expect(page.url()).toContain('pegs=5,9,10,11,17,24');
    await button(page, 'solution').click();
    await shows(page, '#heading', 'Solution');
    await page.waitForLoadState();
    const entries = await page.evaluate(() => history.length);
    for (let press = 0; press < 7; press++) await page.keyboard.press('ArrowRight');
    await page.waitForURL(/step=5/);
    expect([(await pegsOn(page)).length, await page.evaluate(() => history.length)]).toEqual([
      1,
      entries,
    ]);
  });

  test('the navigation leads to the game that was just played', async () => {
    const page = await open('/pegs?board=triangle');
    await typeMoves(page, '4-1');
    expect(await page.getAttribute('header >> text="Pegs"', 'href')).toBe(
      '/pegs?board=triangle&empty=1',
    );
  });

  test('the box keeps refused text, and empties after a move', async () => {
    const page = await open('/');
    await typeMoves(page, '19-18');
    expect(await page.inputValue('#move')).toBe('19-18');
    await typeMoves(page, '19-17');
    expect(await page.inputValue('#move')).toBe('');
    await typeMoves(page, '1-2');
    await page.waitForSelector('#move[aria-invalid]');
    await clickCells(page, 30, 18);
    await page.waitForSelector('#move:not([aria-invalid])');
    expect(await page.inputValue('#move')).toBe('');
  });

  test('Back, Forward, reload and a second tab show the true board', async () => {
    const page = await open('/');
    await typeMoves(page, '19-17');
    await page.click('header >> text=Help');
    const other = await page.context().newPage();
    await other.goto('/');
    await typeMoves(other, '30-18');
    await page.goBack();
    await shows(page, '#status', '30 Pegs Left');
    await page.goForward();
    await page.goBack();
    await page.reload();
    expect(await pegsOn(page)).toEqual(await pegsOn(other));
  });

  test('the verdict follows the move, marks the targets and offers a rescue', async () => {
    const page = await open('/tiles?config=1');
    await button(page, 'coach').click();
    await clickCells(page, 4);
    await page.waitForSelector('[data-verdict=winnable] >> visible=true');
    await page.waitForSelector('[data-cell="1"][data-advice=loses]');
    expect(await cell(page, 5).getAttribute('data-advice')).toBe('wins');
    await clickCells(page, 1);
    await button(page, 'rescue').click();
    await shows(page, '#message', 'lost at move 1, 7 Up');
  });

  test('a late verdict is called off, and holds up no click', async () => {
    const page = await open('/pegs?pegs=9,12,11,10,17,24,5,4');
    const release = await holdBack(page, (request) => request.url().includes('/verdict'));
    const calledOff = page.waitForEvent('requestfailed', (request) =>
      /verdict/.test(request.url()),
    );
    await button(page, 'coach').click();
    await page.waitForSelector('[data-verdict=pending]');
    await button(page, 'coach').press('Enter');
    await typeMoves(page, '11-13');
    await calledOff;
    release();
    await clickCells(page, 9);
    await settled(page);
    expect(await page.locator('[data-verdict]').count()).toBe(0);
  });

  test.each(['hint', 'solution'])('a click waits for no %s', async (action) => {
    const page = await open('/');
    await holdBack(page, (request) => request.postData()?.includes(action));
    await openFold(page);
    await button(page, action).click();
    await clickCells(page, 19, 17);
    await shows(page, '#message', 'Jumped 19-17');
    expect(await pegsOn(page)).toHaveLength(31);
  });

  test('the review plays on from before the mistake', async () => {
    const page = await open('/', PHONE);
    await typeMoves(page, DEAD_END);
    await page.tap('#replay');
    await page.tap('text=Show me');
    await page.waitForSelector('[data-better]');
    await page.tap('text=Play on from there');
    await page.waitForSelector('button[name=cell]');
    expect(await pegsOn(page)).toHaveLength(27);
  });
});
