import {
  exported,
  link,
  linkOf,
  onBothStores,
  play,
  playing,
  statusAt,
  upload,
} from '../players/support';
import { Visitor } from '../support/visitor';

const add = (device, name) => device.post('/you', { action: 'add-player', name });
const rename = (device, name) => device.post('/you', { action: 'rename', 'own-name': name });
const namesOn = async (device) => (await device.visit('/you')).texts('.players bdi');
const movesOf = async (device) =>
  JSON.parse(await exported(device)).games.flatMap(({ current, earlier }) =>
    [current, ...earlier].map(({ moves }) => moves),
  );

async function choose(device, name) {
  const { $ } = await device.visit('/you');
  const button = $('button[name=player]').filter((_, each) => $(each).text().trim() === name);
  return device.press('player', button.attr('value'));
}

onBothStores((world) => {
  const named = async (name, moves) => rename(await playing(world.server, '/', moves), name);

  test.each([
    ['one after the other', false],
    ['from two pages that were opened first', true],
  ])('a phone that is linked to two children has both, %s', async (_, opensFirst) => {
    const tablet = await named('Ann', '19-17');
    const toAnn = await linkOf(tablet);
    const toBen = await linkOf(await play(await add(tablet, 'Ben'), '/', '5-17'));
    const phone = new Visitor(world.other);
    await (await phone.visit(toAnn)).act('join');
    await phone.visit(toBen);
    expect(phone.$('main').text()).toMatch(/Ben.* will be added .*Ann.* stay separate/);
    const form = opensFirst ? toBen : phone.$('main form').attr('action');
    const as = opensFirst ? 'newcomer' : phone.attr('data-player');
    for (let times = 0; times < 2; times++)
      expect((await phone.post(form, { action: 'join', as })).message).toContain('linked');
    expect(phone.$('main').text()).toContain('2 devices');
    for (const device of [phone, tablet]) {
      expect([await namesOn(device), await movesOf(device)]).toEqual([['Ann', 'Ben'], ['5-17']]);
      expect(await movesOf(await choose(device, 'Ann'))).toEqual(['19-17']);
    }
    expect((await new Visitor(world.server).visit(toBen)).reply.status).toBe(404);
  });

  test('a player of another name is kept apart, unless the person asks for a merge', async () => {
    const ann = await named('Ann', '19-17');
    expect(await namesOn(await link(ann, await named('Ben', '5-17')))).toEqual(['Ann', 'Ben']);
    const annie = await (await named('Annie', '29-17')).visit(await linkOf(ann));
    expect(annie.$('form:has([value=merge])').text()).toMatch(/Annie.* and .*Ann.* one player/);
    await annie.act('merge');
    expect((await movesOf(ann)).sort()).toEqual(['19-17', '29-17']);
  });

  test('Join names both players before it merges them, and they can stay apart', async () => {
    const ann = await named('<b>Ann', '19-17');
    const phone = await (await playing(world.other, '/', '5-17')).visit(await linkOf(ann));
    expect(phone.$('form:has([value=join])').text()).toMatch(/No name.* and .*<b>Ann.* one player/);
    await phone.act('add-player');
    expect([await namesOn(phone), await movesOf(ann)]).toEqual([['No name', '<b>Ann'], ['19-17']]);
  });

  test('a page that offered to add a player does not merge them later', async () => {
    const ann = await named('Ann', '19-17');
    const phone = await (await named('Ben', '5-17')).visit(await linkOf(ann));
    await phone.send('post', '/you', { action: 'rename', 'own-name': 'Ann' });
    await phone.act('join');
    expect([await namesOn(phone), await movesOf(ann)]).toEqual([['Ann', 'Ann (2)'], ['19-17']]);
  });

  test('a link to one of the device’s own players changes to them', async () => {
    const tablet = await named('Ann', '19-17');
    const path = await linkOf(tablet);
    await (await (await add(tablet, 'Ben')).visit(path)).act('join');
    expect([await namesOn(tablet), tablet.can('leave')]).toEqual([['Ann', 'Ben'], false]);
    expect(await statusAt(tablet, '/')).toBe('31 Pegs Left');
  });

  test('neither erasing nor importing leaves two players of one name', async () => {
    const tablet = await add(await playing(world.server), 'Ann');
    const file = await exported(tablet);
    await (await add(tablet, 'Ben')).post('/you/erase', { action: 'erase' });
    await upload(tablet, file);
    expect(await namesOn(tablet)).toEqual(['No name', 'No name (2)', 'Ann']);
    expect(tablet.texts('.players [aria-current]')).toEqual(['No name (2)']);
  });

  test('export, erase and import name the player, and keep the practice list', async () => {
    const tablet = await add(await playing(world.server), 'Ann/B');
    await play(tablet, '/pegs?pegs=5,10,18', '10-2');
    const { headers, text } = await tablet.send('get', '/you/export');
    expect(headers['content-disposition']).toMatch(/pegs-and-tiles-Ann-B-[\d-]{10}\.json/);
    expect((await tablet.visit('/you/erase')).texts('main bdi')).toEqual(['Ann/B']);
    await tablet.act('erase');
    expect((await tablet.visit('/practice')).$('.cards a')).toHaveLength(0);
    await upload(tablet, text);
    expect((await tablet.visit('/practice')).$('.cards a')).toHaveLength(1);
    expect(await namesOn(tablet)).toEqual(['No name', 'Ann/B']);
  });
});
