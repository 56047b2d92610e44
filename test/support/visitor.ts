import { load } from 'cheerio/slim';
import request from 'supertest';

/** A player who follows the links and submits the forms that the server rendered. */
export class Visitor {
  cookie = '';

  constructor(server, { htmx = false } = {}) {
    this.server = server;
    this.htmx = htmx;
  }

  /** One request, with no redirect followed. */
  async send(method, path, form = undefined, headers = {}) {
    const agent = request(this.server.url);
    const sending = agent[method](path).set({ Cookie: this.cookie, ...headers });
    const reply = await (form === undefined ? sending : sending.type('form').send(form));
    this.keepCookies(reply);
    return reply;
  }

  keepCookies(reply) {
    const jar = new Map(this.cookie.split('; ').map((pair) => [pair.split('=')[0], pair]));
    for (const line of reply.headers['set-cookie'] ?? []) {
      const [pair] = line.split(';');
      jar.set(pair.split('=')[0], pair.endsWith('=') ? '' : pair);
    }
    this.cookie = [...jar.values()].filter(Boolean).join('; ');
  }

  async show(reply) {
    const next = reply.headers.location ?? reply.headers['hx-redirect'];
    if (next) return this.visit(next.split('#')[0]);
    this.reply = reply;
    this.$ = load(reply.text);
    return this;
  }

  async visit(path) {
    this.path = path;
    return this.show(await this.send('get', path));
  }

  follow(selector) {
    expect(this.$(selector).attr('href')).toBeDefined();
    return this.visit(this.$(selector).attr('href').split('#')[0]);
  }

  async post(path, form) {
    return this.show(
      await this.send('post', path, form, this.htmx ? { 'HX-Request': 'true' } : {}),
    );
  }

  press(name, value) {
    const button = this.$(
      `form[method=post] button[name=${name}][value="${value}"]:not([disabled])`,
    );
    expect(button).toHaveLength(1);
    const form = button.closest('form');
    const hidden = form.find('[name=origin], [name=as]').toArray();
    const fields = {
      ...Object.fromEntries(hidden.map(({ attribs }) => [attribs.name, attribs.value])),
      [name]: value,
    };
    return this.post(button.attr('formaction') ?? form.attr('action'), fields);
  }

  act(action) {
    return this.press('action', action);
  }

  async click(...cells) {
    for (const cell of cells) await this.press('cell', cell);
    return this;
  }

  type(move) {
    return this.post(this.$('#stage').attr('action'), { move });
  }

  takeOver() {
    return this.post(this.$('#take').attr('action'), {});
  }

  /** Plays the hinted move until the game is over. */
  async followHints() {
    while (this.outcome === 'playing') {
      await this.act('hint');
      const [from, to] = this.attr('data-hint').split('-');
      await this.click(from, to);
    }
    return this;
  }

  can(action) {
    return this.$(`button[name=action][value=${action}]:not([disabled])`).length > 0;
  }

  attr(name) {
    return this.$(`[${name}]`).attr(name);
  }

  cells(selector) {
    return this.$(`#board ${selector}`)
      .toArray()
      .map((cell) => Number(cell.attribs['data-cell']));
  }

  texts(selector) {
    return this.$(selector)
      .toArray()
      .map((element) => this.$(element).text());
  }

  get pegs() {
    return this.cells('[data-state=peg]');
  }

  get values() {
    return this.$('[data-cell]')
      .toArray()
      .map((cell) => Number(cell.attribs['data-value'] ?? 0));
  }

  get selected() {
    return this.cells('[aria-pressed=true]')[0];
  }

  get status() {
    return this.$('#status').text();
  }

  get message() {
    return this.$('#message').text();
  }

  get outcome() {
    return this.attr('data-outcome');
  }

  /** Search these, not `cookie`: a random session id can hold any short text, such as "tz". */
  get cookieNames() {
    return this.cookie.match(/(?<=^|; )[^=]+/g) ?? [];
  }

  get sessionId() {
    return /s%3A([\w-]+)/.exec(this.cookie)[1];
  }
}
