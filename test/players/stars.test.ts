import { writeTurns } from '../../src/engine/play/write';
import { LISTINGS } from '../../src/engine/library/packs/packs';
import { gridAt, join, makeGroup, submit, win } from '../support/groups';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';
import { exported, link, overwrite, recordsOf, upload, write } from './support';

const server = useServer();
const newPlayer = async () => (await new Visitor(server).visit('/pegs')).act('coach');

/** A puzzle whose par is 10, and for which any win of edition 1 made par. */
const { id, pack, puzzle, line } = LISTINGS.find(
  (each) => each.par?.earlier && each.puzzle.start.length === 15 && each.par.turns === 10,
);
const PATH = `/${puzzle.key}`;

/** Wins in this many turns, by the first such line of a plain search. */
function winIn(turns) {
  const { rules, start } = puzzle;
  function search(position, moves) {
    if (moves.length === line.length) {
      const written = writeTurns(puzzle, moves, false);
      return rules.isWon(position) && written.length === turns ? written : undefined;
    }
    for (const { from, over, to } of puzzle.board.jumps) {
      if (!position[from - 1] || !position[over - 1] || position[to - 1]) continue;
      const next = position.with(from - 1, 0).with(over - 1, 0);
      const found = search(next.with(to - 1, 1), [...moves, { from, to }]);
      if (found) return found;
    }
  }
  return [PATH, search(start, []).join(' ')];
}

const starsOf = async (player) =>
  (await player.visit(`/puzzles/${pack.id}`)).$(`[data-puzzle="${id}"]`).attr('data-stars');
const withoutEdition = (text) => text.replace(/,"edition":\d+/g, '');

/** Makes the player's result one that version 3 saved. */
async function age(player) {
  for (const [name, text] of await recordsOf(player, 'result:'))
    await overwrite(player, name, withoutEdition(text));
}

/** The same for a group's rows. */
async function ageRows({ page }) {
  const bucket = `group:${page.split('?')[0].split('/').at(-1)}`;
  const rows = [...(await server.store.list(bucket, 'row:'))];
  const records = new Map(rows.map(([name, text]) => [name, withoutEdition(text)]));
  await write(server, [{ bucket, records }]);
}

async function winAgain(player, turns) {
  await (await player.visit(PATH)).act('new');
  await win(player, winIn(turns));
}

test('a star of version 3 stays on its ending, and outlives a better win and an export', async () => {
  const player = await win(new Visitor(server), winIn(12));
  expect(await starsOf(player)).toBe('2');
  await age(player);
  expect(await starsOf(player)).toBe('3');
  expect((await player.visit(PATH)).texts('#result .stars, #best .stars')).toEqual(['★★★']);

  await winAgain(player, 11);
  const other = await newPlayer();
  await upload(other, await exported(player));
  expect([await starsOf(player), await starsOf(other)]).toEqual(['3', '3']);
});

test('a file with an impossible edition is refused, and the result stays', async () => {
  const player = await win(new Visitor(server), winIn(10));
  const file = JSON.parse(await exported(player));
  const results = [{ ...file.results[0], turns: 13, edition: 100 }];
  await upload(player, JSON.stringify({ ...file, results }));
  expect(JSON.parse(await exported(player)).results).toEqual(file.results);
});

describe('in a group', () => {
  async function groupWithOldWin(turns) {
    const group = await makeGroup(server, 'friends', { name: 'Club', own: 'Host' });
    await submit(group.owner, 'assign', { puzzles: PATH });
    const ada = await join(new Visitor(server), group, 'Ada');
    await win(ada, winIn(turns));
    await ageRows(group);
    return { group, ada };
  }

  test('a worse win does not replace the moves of the best', async () => {
    const { group, ada } = await groupWithOldWin(11);
    const bucket = `group:${group.page.split('?')[0].split('/').at(-1)}`;
    const before = await server.store.list(bucket, 'moves:');
    await winAgain(ada, 12);
    expect([before.size, await server.store.list(bucket, 'moves:')]).toEqual([1, before]);
  });

  test('two members who become one keep the star of the worse win', async () => {
    const { group, ada } = await groupWithOldWin(12);
    const again = await join(new Visitor(server), group, 'Ada B');
    await win(again, winIn(11));
    await link(ada, again);
    expect((await gridAt(ada, group.page)).Ada).toEqual([3]);
  });
});
