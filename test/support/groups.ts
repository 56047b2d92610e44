import { Visitor } from './visitor';

/** Two small puzzles, each with the moves that win it. */
export const FIRST = ['/pegs?pegs=15,16', '15-17'];
export const SECOND = ['/pegs?figure=cross', '10-12 24-10 9-11 12-10 5-17'];

export const pathOf = (address) => address.replace(/^https?:\/\/[^/]+/, '');

/** Presses a form's button, with its hidden fields and what is typed into it. */
export function submit(visitor, button, typed = {}) {
  const pressed = visitor.$(`button[value="${button}"]`).first();
  expect(pressed).toHaveLength(1);
  const form = pressed.attr('form')
    ? visitor.$(`#${pressed.attr('form')}`)
    : pressed.closest('form');
  const hidden = form.find('[type=hidden]').toArray();
  return visitor.post(pressed.attr('formaction') ?? form.attr('action'), {
    ...Object.fromEntries(hidden.map(({ attribs }) => [attribs.name, attribs.value])),
    ...typed,
    [pressed.attr('name')]: button,
  });
}

/** The owner of a new group, on its page. */
export async function makeGroup(server, kind, fields = {}) {
  const owner = await new Visitor(server).visit('/groups');
  await submit(owner, kind, { name: 'Year 4', ...fields });
  const invite = pathOf(owner.$('[data-invite]').attr('href'));
  return { owner, page: owner.path, invite };
}

/** The cards of a class, by name. */
export async function cardsOf({ owner, page }) {
  const { $ } = await (await owner.visit(page)).follow('[data-cards]');
  const cards = $('[data-card]')
    .toArray()
    .map((card) => [
      card.attribs['data-card'],
      { path: pathOf(card.attribs.href), secret: $(card).parent().find('[data-secret]').text() },
    ]);
  await owner.visit(page);
  return Object.fromEntries(cards);
}

/** A class with these pupils, and both puzzles set. */
export async function makeClass(server, names = 'Ada\nBen') {
  const group = await makeGroup(server, 'class');
  await submit(group.owner, 'add', { names });
  await submit(group.owner, 'assign', { puzzles: `${FIRST[0]}\n${SECOND[0]}` });
  return { ...group, cards: await cardsOf(group) };
}

export const enter = async (device, card) => submit(await device.visit(card.path), 'enter');
export const join = async (device, { invite }, name) =>
  submit(await device.visit(invite), 'join', { name });
export const win = async (player, [path, moves]) => (await player.visit(path)).type(moves);

/** The first table of a page: each member's stars, or the state of a puzzle that is not won. */
export async function gridAt(visitor, page) {
  const { $ } = await visitor.visit(page);
  const rows = $('table').first().find('tr[data-member]').toArray();
  const cellOf = ({ attribs }) => Number(attribs['data-stars']) || attribs['data-state'];
  return Object.fromEntries(
    rows.map((row) => [
      row.attribs['data-member'],
      $(row).find('td[data-stars]').toArray().map(cellOf),
    ]),
  );
}

/** Presses a button with its whole form, as a browser does. A field that `changes` sets to `undefined` is unticked. */
export function submitForm(visitor, button, changes = {}) {
  const form = visitor.$(`button[value="${button}"]`).first().closest('form');
  const filled = form.serializeArray().map(({ name, value }) => [name, value]);
  const fields = Object.entries({ ...Object.fromEntries(filled), ...changes });
  return submit(
    visitor,
    button,
    Object.fromEntries(fields.filter(([, value]) => value !== undefined)),
  );
}
