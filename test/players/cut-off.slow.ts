import { enter, FIRST, join, makeClass, pathOf, SECOND, submit, win } from '../support/groups';
import { Visitor } from '../support/visitor';
import { cutAtEachWrite, playing, serve, stopAll } from './support';

afterAll(stopAll);

test('each of a class’s actions in a year is one write, wherever it is cut off', async () => {
  const server = await serve();
  const { connection } = server.store;
  const stored = () => connection.run('SELECT * FROM records ORDER BY owner, name');

  /** A post that is cut off must change no record, and one that gets through must change some. */
  async function post(visitor, path, fields) {
    const before = stored();
    let reply;
    const send = async () => (reply = await visitor.send('post', path, fields));
    const cuts = await cutAtEachWrite(server, send, (isCut) => {
      if (isCut) expect([fields, stored()]).toEqual([fields, before]);
    });
    expect([fields, reply.status, cuts > 1]).toEqual([fields, 303, true]);
    expect(stored()).not.toEqual(before);
  }

  const group = await makeClass(server, 'Ada\nBen\nCy');
  const { owner, page, cards, invite } = group;
  const act = (action, query = '', fields = {}) => post(owner, page + query, { action, ...fields });
  const saved = async (name) =>
    JSON.parse(await server.store.read(`group:${page.split('/').pop()}`, name));
  const [ada, ben, cy] = await saved('members');
  for (const card of [cards.Ben, cards.Cy])
    await win(await enter(new Visitor(server), card), FIRST);
  const tablet = await playing(server);
  await post(tablet, cards.Ada.path, { action: 'enter' });
  await win(tablet, FIRST);
  await post(tablet, invite, { action: 'join', name: 'Di' });
  await post(tablet, invite, { action: 'join', name: 'Ed' });
  await post(tablet, page, { action: 'remove' });

  await act('add', '', { names: 'Flo\nGus' });
  await act('undo-add', '', { batch: (await saved('members')).at(-1).batch });
  await act('rename-member', `?member=${ada.id}`, { name: 'Addie' });
  await act('replace-card', `?member=${ada.id}`, { card: ada.card.secret });
  await act('remove', `?member=${ada.id}`);
  await act('restore', `?member=${ada.id}`);
  await submit(await owner.visit(`${page}/member?member=${ben.id}`), 'remove');
  await act('erase-removed', '', { until: Date.now() });
  await act('end-invitation');
  await act('reopen');

  await act('assign', '', { puzzles: `${FIRST[0]}\n${SECOND[0]}`, title: 'Again' });
  await act('unassign', `?assignment=2&task=${(await saved('tasks:2'))[1].id}`);
  await act('archive', '?assignment=2');
  await act('unarchive', '?assignment=2');
  await act('delete-assignment', '?assignment=2');

  const teachers = `${page}/teachers`;
  await post(owner, teachers, { action: 'add-colleague', name: 'Mr Li' });
  const colleague = await playing(server);
  const cardPath = async () =>
    pathOf((await owner.visit(teachers)).$('.passes li > a').last().attr('href'));
  for (const action of ['replace-teacher-card', 'withdraw-card']) {
    const path = await cardPath();
    await post(colleague, path, { action: 'enter' });
    await post(owner, teachers, { action, card: path.split('=')[1] });
  }

  await post(owner, `${page}/move`, { action: 'move', to: 'none', [`pupil-${cy.id}`]: 'on' });
  await join(tablet, group, 'Hal');
  await act('delete');
});
