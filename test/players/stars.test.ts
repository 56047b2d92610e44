import { LISTINGS } from '../../src/engine/library/packs/packs';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';
import { exported, upload } from './support';

const server = useServer();

test('a star of version 3 outlives a lower par, a better win, and an export', async () => {
  const { id, pack, puzzle, par } = LISTINGS.find((each) => each.par?.earlier?.[1] < 20);
  const player = await (await new Visitor(server).visit('/pegs')).act('coach');
  const starsOf = async (someone) =>
    (await someone.visit(`/puzzles/${pack.id}`)).$(`[data-puzzle="${id}"]`);
  const file = JSON.parse(await exported(player));
  const result = { won: true, left: 1, helped: false, tookBack: true, centred: false };
  const old = {
    ...result,
    puzzle: puzzle.key,
    turns: par.earlier[1],
    time: '2026-12-01T00:00:00Z',
  };
  const better = { ...old, tookBack: false, edition: 2 };

  await upload(player, JSON.stringify({ ...file, version: 3, results: [old] }));
  await upload(player, JSON.stringify({ ...file, results: [better] }));
  const second = await (await new Visitor(server).visit('/pegs')).act('coach');
  await upload(second, await exported(player));
  const third = await (await new Visitor(server).visit('/pegs')).act('coach');
  await upload(third, JSON.stringify({ ...file, results: [better] }));

  const stars = [];
  for (const each of [player, second, third]) stars.push((await starsOf(each)).attr('data-stars'));
  expect(stars).toEqual(['3', '3', '2']);
});
