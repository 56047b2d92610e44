import Papa from 'papaparse';
import {
  cardsOf,
  enter,
  FIRST,
  gridAt,
  join,
  makeClass,
  makeGroup,
  SECOND,
  submit,
  win,
} from '../support/groups';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const device = () => new Visitor(server);
const statusOf = async (visitor, path) => (await visitor.send('get', path)).status;

describe('a class', () => {
  test('keeps a puzzle that was begun after the teacher’s page was opened', async () => {
    const { owner, page, cards } = await makeClass(server);
    await win(await enter(device(), cards.Ada), FIRST);
    await submit(owner, 'unassign');
    expect(owner.message).toContain('A pupil has begun this puzzle');
    expect((await gridAt(owner, page)).Ada).toEqual([3, 'new']);
  });

  test('offers the box for a card’s code to a browser that has forgotten it', async () => {
    const stranger = await device().visit((await makeGroup(server, 'class')).page);
    expect([stranger.reply.status, stranger.$('input[name=code]').length]).toEqual([404, 1]);
  });

  test('gets its work in order, and the teacher sees how each pupil is doing', async () => {
    const { owner, page, cards } = await makeClass(server, 'Ada\nBen\nada');
    const ada = await device().visit(cards.Ada.path);
    expect(ada.cookie).toBe('');
    await submit(ada, 'enter');
    expect(ada.path).toBe(page);
    expect(ada.reply.text).not.toMatch(/\bBen\b/);
    await (await ada.follow('[data-task="1"]')).type(FIRST[1]);
    await (await ada.follow('#onward')).type('10-12');
    await (await ada.act('new')).act('hint');
    await ada.type('10-12 24-10');
    expect(await gridAt(ada, page)).toEqual({ Ada: [3, 'begun'] });
    expect(await gridAt(owner, page)).toEqual({
      Ada: [3, 'begun'],
      Ben: ['new', 'new'],
      'ada (2)': ['new', 'new'],
    });
    const cell = '[data-member=Ada] [data-state=begun] a';
    expect(owner.$(cell).attr('aria-label')).toBe('In progress · Tries: 2 · Help');
    expect((await owner.follow(cell)).texts('#moves li')).toHaveLength(2);

    await win(ada, [SECOND[0], '9-11 12-10 5-17']);
    expect(ada.$('#onward').attr('href')).toBe(page);
    const fragment = await owner.send('get', page, undefined, { 'HX-Request': 'true' });
    expect(fragment.text).toMatch(
      /^\s*<p class="stuck.*<div class="results".*data-stars="3".*data-stars="1"/s,
    );
  });

  test('lets in two pupils who have the same name of the greatest length', async () => {
    const name = 'A'.repeat(40);
    const { page, cards } = await makeClass(server, `${name}\n${name}`);
    const second = await enter(device(), cards[`${name.slice(4)} (2)`]);
    expect(await statusOf(second, page)).toBe(200);
  });

  test('keeps names as text in pages, the CSV and its file name', async () => {
    const names = ['=1+1', 'Zoë <b>"Z"</b>', 'ليلى'];
    const { owner, page, cards } = await makeClass(server, names.join('\n'));
    await win(await enter(device(), cards['=1+1']), FIRST);
    await submit(owner, 'edit-assignment', { 'new-title': 'Week 1' });
    await submit(owner, 'rename', { name: '../4"B\r\n' });
    expect(owner.texts('tbody th bdi')).toEqual(names);
    const { text, headers } = await owner.send('get', owner.$('[data-csv]').attr('href'));
    expect(headers['content-disposition']).toBe('attachment; filename=4-B-Week-1-2027-03-10.csv');
    expect(text[0]).toBe('\uFEFF');
    expect(Papa.parse(text.trim()).data.slice(1, 4)).toEqual([
      ["'=1+1", '3', '3', '1', '0', '0', '', '', '', ''],
      ...names.slice(1).map((name) => [name, '0', ...Array(8).fill('')]),
    ]);
    const german = await owner.send('get', `${page}/results.csv`, undefined, {
      'Accept-Language': 'de',
    });
    expect(german.text).toContain('Name;Sterne;');
  });

  test('lets no spreadsheet find a formula in a name', async () => {
    const { owner, page } = await makeClass(server, 'No\tName\n1\tAda;=1+1\n2\t＝1+1');
    const { text } = await owner.send('get', `${page}/results.csv`);
    expect(text.match(/^".*?"/gm)).toEqual([`"'＝1+1"`, '"Ada;=1+1"']);
  });

  test('shows outsiders nothing, and pupils nothing of each other', async () => {
    const { owner, page, invite, cards } = await makeClass(server);
    const ada = await enter(device(), cards.Ada);
    await win(await enter(device(), cards.Ben), FIRST);
    const ofBen = (await owner.visit(page))
      .$('[data-member=Ben] a')
      .toArray()
      .map(({ attribs }) => attribs.href.replace(/&as=.*/, ''));
    for (const path of [`${page}/cards`, `${page}/code`, `${page}/delete`, ...ofBen]) {
      expect([await statusOf(device(), path), await statusOf(ada, path)]).toEqual([404, 403]);
    }
    expect((await ada.send('get', `${page}/results.csv`)).text).not.toMatch(/\bBen\b/);
    const asBen = `${page}?${ofBen[0].split('?')[1]}`;
    for (const action of ['add', 'assign', 'rename', 'delete', 'remove', 'replace-card']) {
      const form = { action, name: 'Eve', names: 'Eve', puzzles: '/pegs' };
      expect((await ada.send('post', asBen, form)).status).toBe(403);
    }
    expect((await ada.send('post', '/groups', { create: 'class', name: 'Mine' })).status).toBe(403);
    expect(owner.$('meta[name=robots]').attr('content')).toBe('noindex');

    await join(await win(device(), SECOND), { invite }, 'Cy');
    expect((await gridAt(owner, page)).Cy).toEqual(['new', expect.any(Number)]);
    expect(Object.keys(await cardsOf({ owner, page }))).toEqual(['Ada', 'Ben']);
    await submit(owner, 'end-invitation');
    expect([await statusOf(device(), invite), await statusOf(device(), cards.Ada.path)]).toEqual([
      404, 200,
    ]);
    expect(JSON.stringify(server.logs)).not.toMatch(/\b(Ada|Ben)\b/);
  });
});
