/** The storyboard's scenes, played in order on one page. */
import type { Page } from 'playwright-core';

export interface Scene {
  name: string;
  text: string;
  play(page: Page): Promise<unknown>;
}

export async function click(page: Page, ...cells: number[]): Promise<void> {
  for (const cell of cells) await page.click(`[data-cell="${cell}"]`);
}

export async function type(page: Page, moves: string): Promise<void> {
  await page.click('#more > summary');
  await page.fill('#move', moves);
  await page.press('#move', 'Enter');
  await page.click('#more > summary');
}

const REST_OF_BERGHOLT =
  '30-18 27-25 24-26 22-24 31-23 16-28 33-31-23 11-25 3-11 4-16-28-30-18-6 13-27-25-23 7-9 10-8 ' +
  '21-7-9 1-3-11 12-10-8-22-24-10 5-17';

/** Wins the puzzle on the page by clicks, as the solver would. */
async function win(page: Page): Promise<void> {
  const { pathname, search } = new URL(page.url());
  const reply = await page.request.get(`${pathname}/analysis.json${search}`);
  for (const move of (await reply.json()).solution as string[]) {
    const [from, to] = move.split('-').map(Number);
    if (!(await page.$(`[data-cell="${from}"][aria-pressed]`))) await click(page, from);
    await click(page, to);
    await page.waitForSelector(`[data-cell="${from}"][data-state=empty]`);
  }
  await page.waitForSelector('#onward');
}

async function follow(page: Page, selector: string): Promise<void> {
  await Promise.all([page.waitForEvent('load'), page.click(selector)]);
}

/** The story that is shown at a phone's size. */
export const PHONE_STORY = 'Newcomer';

export const STORIES: Record<string, Scene[]> = {
  [PHONE_STORY]: [
    {
      name: 'Arrival',
      text: 'The front page is the central game. Its main button leads to something smaller.',
      play: (page) => page.goto('/'),
    },
    {
      name: 'Puzzle',
      text: 'The first suggested puzzle is a small one.',
      play: (page) => follow(page, '#welcome a'),
    },
    { name: 'Win', text: 'Every ending leads on to another puzzle.', play: win },
    {
      name: 'Today',
      text: 'Today is the home to come back to.',
      play: (page) => follow(page, 'header [href="/today"]'),
    },
    {
      name: 'Solve',
      text: 'Someone who is stuck at a wooden board copies it, and gets a verdict.',
      async play(page) {
        await page.goto('/pegs/solve');
        await click(page, 5, 9, 10, 11, 17, 24);
        await page.waitForURL(/,24$/);
        await page.waitForSelector('[data-guide]');
      },
    },
  ],
  Pegs: [
    { name: 'Start', text: 'Every hole holds a peg but 17.', play: (page) => page.goto('/pegs') },
    {
      name: 'Selection',
      text: 'A click on 19 selects it, and marks where it can land.',
      play: (page) => click(page, 19),
    },
    {
      name: 'Move',
      text: 'A click on 17 jumps there, and removes 18.',
      play: (page) => click(page, 17),
    },
    {
      name: 'Refusal',
      text: 'The peg on 20 has nothing to jump on its way to 18. The board stays as it was.',
      play: (page) => click(page, 20, 18),
    },
    {
      name: 'Fold',
      text: 'One fold holds the moves, more help and other puzzles.',
      play: (page) => page.click('#more > summary'),
    },
    {
      name: 'Win',
      text: 'The rest of Bergholt’s solution leaves one peg, in the centre.',
      async play(page) {
        await page.click('#more > summary');
        await type(page, REST_OF_BERGHOLT);
      },
    },
    {
      name: 'Loss',
      text: 'In a new game, six jumps leave 26 pegs and no move.',
      async play(page) {
        await page.click('[value=new]');
        await type(page, '5-17 24-10 15-17 18-16 20-18 32-24');
      },
    },
  ],
  Tiles: [
    {
      name: 'Start',
      text: 'The example grid. An outline marks the centre, where a win ends.',
      play: (page) => page.goto('/tiles?config=example'),
    },
    {
      name: 'Selection',
      text: 'A click on 3 selects it, and each valid move shows its sum.',
      play: (page) => click(page, 1),
    },
    {
      name: 'Move',
      text: 'Right adds 3 to 6, and clears the square that 3 left.',
      play: (page) => page.click('[value=right]'),
    },
    {
      name: 'Refusal',
      text: '9 cannot move left onto 7, and the message gives the sum. The grid stays as it was.',
      async play(page) {
        await click(page, 6);
        await page.click('[value=left]');
      },
    },
    {
      name: 'Win',
      text: 'Seven more moves leave 3 in the centre.',
      play: (page) => click(page, 7, 4, 4, 5, 8, 5, 9, 6, 3, 6, 6, 5, 2, 5),
    },
    {
      name: 'Loss',
      text: 'After Reset, other moves leave one tile off the centre.',
      async play(page) {
        await page.click('[value=new]');
        await click(page, 7, 4, 4, 1, 1, 2, 8, 5, 5, 2, 2, 3, 9, 6, 6, 3);
      },
    },
  ],
};
