/** The class in a run of the simulation, and what its teacher does. Forms are posted directly, which is quicker than following pages. */
import { load } from 'cheerio/slim';
import { gridAt, pathOf } from '../support/groups';
import { Visitor } from '../support/visitor';

export class School {
  constructor(server, task) {
    Object.assign(this, { task, teacher: new Visitor(server) });
  }

  /** Posts a form as the teacher, and gives the path that it leads to. */
  async post(path, form) {
    const { status, headers } = await this.teacher.send('post', path, form);
    expect(status).toBe(303);
    return headers.location;
  }

  async read(path) {
    return load((await this.teacher.send('get', `${this.page}/${path}`)).text);
  }

  async readCards() {
    const $ = await this.read('cards');
    const cardOf = (name) => ({
      path: pathOf($(`[data-card=${name}]`).attr('href')),
      secret: $(`li:has([data-card=${name}]) [data-secret]`).text(),
    });
    this.cards = { Ann: cardOf('Ann'), Ben: cardOf('Ben') };
  }

  async makeClass(name) {
    const page = await this.post('/groups', { create: 'class', name });
    this.assignments = 0;
    await this.setWork([this.task], page);
    return page;
  }

  /** Makes a new assignment of the puzzles at these paths. */
  async setWork(paths, page = this.page) {
    const title = `Week ${++this.assignments}`;
    await this.post(page, { action: 'assign', title, puzzles: paths.join('\n') });
    Object.assign(this, { paths, isArchived: false });
  }

  /** Archives the newest assignment, or opens it again. */
  async toggleArchived() {
    const action = this.isArchived ? 'unarchive' : 'archive';
    await this.post(`${this.page}?assignment=${this.assignments}`, { action });
    this.isArchived = !this.isArchived;
  }

  async open() {
    this.page = await this.makeClass('Year 4');
    await this.post(this.page, { action: 'add', names: 'Ann\nBen' });
    await this.readCards();
    return this;
  }

  /** The names of the boxes on the page that moves pupils, Ann's first. Each ends with its pupil's id. */
  async boxes() {
    const $ = await this.read('move');
    return $('[name^=pupil-]')
      .toArray()
      .map(({ attribs }) => attribs.name);
  }

  async pathOfAnn() {
    return `${this.page}?member=${(await this.boxes())[0].slice('pupil-'.length)}`;
  }

  async replaceCardOfAnn() {
    const card = this.cards.Ann.secret.replace('-', '');
    await this.post(await this.pathOfAnn(), { action: 'replace-card', card });
    await this.readCards();
  }

  /** Removes Ann, and puts her back once `meanwhile` has happened. */
  async removeAnnAndUndo(meanwhile) {
    const path = await this.pathOfAnn();
    await this.post(path, { action: 'remove' });
    await meanwhile();
    await this.post(path, { action: 'restore' });
  }

  async moveToNextYear() {
    const to = (await this.makeClass('Year 5')).split('/').pop();
    const ticks = Object.fromEntries((await this.boxes()).map((name) => [name, 'on']));
    this.page = await this.post(`${this.page}/move`, { ...ticks, action: 'move', to });
  }

  async signIn(visitor, name) {
    const { status } = await visitor.send('post', this.cards[name].path, { action: 'enter' });
    expect(status).toBe(303);
  }

  /** The table of the newest assignment. It is opened first, so that what was played meanwhile counts. */
  async grid() {
    if (this.isArchived) await this.toggleArchived();
    return gridAt(this.teacher, this.page);
  }
}
