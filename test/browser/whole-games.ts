import {
  openFold,
  button,
  cell,
  clickCells,
  shows,
  typeMoves,
  useBrowser,
} from '../support/browser';
import { BERGHOLT, EXAMPLE, jumpsOf } from '../support/fixtures';

/** The tests of a whole game of each kind, with JavaScript on or off. */
export function playBothGames(javaScriptEnabled) {
  const open = useBrowser();
  const clicksOf = (turns) => jumpsOf(turns).flatMap(({ from, to }) => [from, to]);

  test('Bergholt’s solution, typed and then clicked, then its replay', async () => {
    const page = await open('/', { javaScriptEnabled });
    const turns = BERGHOLT.split(' ');
    await typeMoves(page, turns.slice(0, 15).join(' '));
    await shows(page, '#moves h2', '15 turns');
    await clickCells(page, ...clicksOf(turns.slice(15).join(' ')));
    await shows(page, '#status', '1 Peg Left: Perfect!');
    await shows(page, '#moves h2', '18 turns');
    expect(await page.title()).toMatch(/2D Peg Puzzle$/);
    await page.click('#replay');
    await page.click('a[rel=next]');
    await shows(page, '#status', '31 Pegs Left');
    expect(await page.getAttribute('[data-played]', 'data-played')).toBe('19-17');
  });

  test('the worked tile example', async () => {
    const page = await open('/', { javaScriptEnabled });
    await page.click('header >> text="Tiles"');
    await openFold(page);
    await page.fill('[name=grid]', '364 179 258');
    await page.press('[name=grid]', 'Enter');
    for (const [square, way] of EXAMPLE) {
      await clickCells(page, square);
      await button(page, way).click();
    }
    await shows(page, '#message', 'Congratulations');
    expect(await cell(page, 5).getAttribute('data-value')).toBe('3');
  });
}
