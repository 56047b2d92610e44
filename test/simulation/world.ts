/**
 * Devices and tabs that run the page's real store, outbox and game state against the real server.
 * The clock, local storage and the network are simulated, and nothing happens until a test says so.
 */
import { Agent, request } from 'node:http';
import { runInNewContext } from 'node:vm';
import { GamePage } from '../../public/script/instant/game';
import { viewerFactory } from '../../public/script/instant/viewer';
import { Items } from '../../public/script/offline/items';
import { Outbox } from '../../public/script/offline/outbox';
import { readReply, SNAPSHOT_REQUEST } from '../../public/script/offline/reply';
import { DeviceStore } from '../../public/script/offline/store';
import { liveHtml } from '../../src/views/play/live';
import { triesHtml } from '../../src/views/play/tries';
import { resources } from '../support/server';
import { Visitor } from '../support/visitor';

const FAILED = { type: 'failed', isFromApp: false };
const agent = new Agent({ keepAlive: true });
const viewers = new Map();
let tabCount = 0;

/** Renders with the templates and messages that were compiled for the browser. */
function createViewer(settings) {
  const { language } = settings;
  if (!viewers.has(language)) {
    // The script's first line holds the templates.
    const [templates] = resources.files['instant.js'].split('\n');
    const self = {};
    runInNewContext(templates + resources.files[`messages-${language}.js`], { self });
    viewers.set(language, { self, create: viewerFactory(language, '') });
  }
  Object.assign(globalThis, viewers.get(language).self);
  return viewers.get(language).create(settings);
}

/** Lets every promise that can go on do so. */
const microtasks = () => new Promise(setImmediate);

export class World {
  /** Requests and replies that are on their way, the oldest first. */
  packets = [];
  timers = new Set();
  devices = [];

  constructor(server, start = '2027-03-10T23:00Z') {
    this.server = server;
    server.now = Date.parse(start);
  }

  get now() {
    return this.server.now;
  }

  /** A device whose clock is `skew` milliseconds wrong. */
  addDevice(skew = 0) {
    this.devices.push(new Device(this, skew));
    return this.devices.at(-1);
  }

  /** Moves the clock on, and fires each timer that has come due, once. */
  async wait(ms) {
    this.server.now += ms;
    // A request can arrive after its tab has given up on it, but not hours after.
    this.packets = this.packets.filter(({ sentAt }) => this.now - sentAt < 60_000);
    for (const timer of [...this.timers].sort((a, b) => a.due - b.due)) {
      if (timer.due <= this.now && this.timers.delete(timer)) timer.callback();
    }
    await this.update();
  }

  /** Tells each tab of what the others have stored, as the browser's storage events do. */
  async update() {
    await microtasks();
    for (const tab of this.devices.flatMap(({ tabs }) => tabs)) tab.game.refresh();
  }

  /** Takes a packet one way: a request to the server, or a reply to its tab. `fate` is `lost` or `repeated`. */
  async deliver(packet = this.packets[0], fate = undefined) {
    const { device, reply, answer } = packet;
    this.packets.splice(this.packets.indexOf(packet), 1);
    this.server.now += 20;
    if (fate === 'lost' || !device.isOnline) answer(FAILED);
    else if (!reply) {
      this.packets.push({ ...packet, reply: await device.exchange(packet) });
      if (fate === 'repeated') this.packets.push({ ...packet, answer() {} });
    } else answer(reply);
    await this.update();
  }

  /** Delivers packets until none is left. */
  async drain() {
    await microtasks();
    while (this.packets.length) await this.deliver();
  }

  /** Restores every link, and lets every tab save and fetch its game. */
  async settle() {
    for (const device of this.devices) device.isOnline = true;
    await this.drain();
    for (const round of [1, 2]) {
      for (const tab of this.devices.flatMap(({ tabs }) => tabs)) {
        await this.wait(round);
        tab.sync();
        await this.drain();
      }
    }
  }
}

class Device {
  isOnline = true;
  tabs = [];
  stored = new Map();
  /** The pages that the service worker would serve, by address. */
  cache = new Map();

  constructor(world, skew) {
    this.world = world;
    this.now = () => world.now + skew;
    /** Holds the cookies, and presses the forms of pages without a game. */
    this.visitor = new Visitor(world.server);
    const { stored } = this;
    this.storage = {
      get length() {
        return stored.size;
      },
      key: (at) => [...stored.keys()][at],
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
      removeItem: (key) => stored.delete(key),
    };
  }

  /** One real request. It is plain `http`, which is several times as fast as supertest. */
  exchange({ path, form, headers, cookie = this.visitor.cookie }) {
    const type = form && { 'Content-Type': 'application/x-www-form-urlencoded' };
    const options = {
      agent,
      method: form ? 'POST' : 'GET',
      headers: { cookie, ...type, ...headers },
    };
    return new Promise((resolve, reject) => {
      const sent = request(this.world.server.url + path, options, async (reply) => {
        const text = Buffer.concat(await reply.toArray()).toString();
        resolve({ status: reply.statusCode, headers: reply.headers, text });
      });
      sent.on('error', reject).end(form && `${new URLSearchParams(form)}`);
    });
  }

  /** A request that is answered at once. */
  async fetch(path, form = undefined, headers = undefined) {
    const reply = await this.exchange({ path, form, headers });
    this.visitor.keepCookies(reply);
    return reply;
  }

  /** The store and the outbox of one more page. */
  openScript() {
    const { world, visitor } = this;
    const script = { isClosed: false };
    const setTimer = (callback, ms) => {
      const timer = { due: world.now + ms, callback: () => script.isClosed || callback() };
      world.timers.add(timer);
      return () => world.timers.delete(timer);
    };
    const send = (url, as, presses) =>
      new Promise((resolve) => {
        if (presses && as === 'newcomer' && !visitor.cookie.includes('first-move=')) {
          visitor.keepCookies({
            headers: { 'set-cookie': [`first-move=${crypto.randomUUID().replaceAll('-', '')}`] },
          });
        }
        let isOver = false;
        const answer = (reply) => {
          if (isOver || script.isClosed) return;
          isOver = true;
          if (reply === FAILED) return resolve(reply);
          visitor.keepCookies(reply);
          resolve(
            readReply(
              reply.status,
              (name) => reply.headers[name.toLowerCase()] ?? null,
              reply.text,
            ),
          );
        };
        if (!this.isOnline) return answer(FAILED);
        setTimer(() => answer(FAILED), 6000);
        const target = presses ? { path: url, form: { presses, as } } : { path: `${url}&as=${as}` };
        world.packets.push({
          ...target,
          headers: SNAPSHOT_REQUEST,
          cookie: visitor.cookie,
          device: this,
          answer,
          sentAt: world.now,
        });
      });
    const items = new Items(() => this.storage, 'pegs-and-tiles ');
    script.store = new DeviceStore(items, this.now, () => this.cache.clear());
    script.outbox = new Outbox(script.store, { request: send, setTimer });
    return script;
  }

  /** Opens a play page, from the cache if there is no connection. It gives nothing if the cache lacks the page. */
  async open(path) {
    await this.world.wait(1);
    const askedAt = this.isOnline ? this.now() : 0;
    const html = this.isOnline ? (await this.fetch(path)).text : this.cache.get(path);
    if (!html) return undefined;
    const tab = new Tab(this, path, html, askedAt);
    if (!this.cache.has(path)) this.cache.set(path, html);
    this.tabs.push(tab);
    await this.world.update();
    return tab;
  }

  /** Posts a form that changes players, after giving the waiting presses their chance, as its page does. */
  async changePlayer(post, isLinkPoor = false) {
    const script = this.openScript();
    const flushed = script.outbox.flush();
    await microtasks();
    if (isLinkPoor) await this.world.wait(3000);
    else await this.world.drain();
    await this.world.wait(3000);
    await flushed;
    script.isClosed = true;
    await post(this.visitor);
    await this.world.wait(1);
    const [, json] = /name="viewer" content="(.*?)"/.exec((await this.fetch('/help')).text);
    script.store.keepPlayer(JSON.parse(json.replaceAll('&quot;', '"')), this.now());
    await this.world.update();
  }
}

class Tab {
  /** The presses that the outbox gave up on, and the notices that came with replies. */
  dropped = [];
  notices = [];

  constructor(device, path, html, askedAt) {
    const dataOf = (id) => JSON.parse(new RegExp(`<data id="${id}" value='(.*?)'`).exec(html)[1]);
    Object.assign(this, { device, path, script: device.openScript() });
    const { store, outbox } = this.script;
    const snapshot = dataOf('snapshot');
    store.keepGame(snapshot, askedAt);
    const setup = { id: `tab${++tabCount}`, snapshot, facts: dataOf('facts'), deviceZone: 'UTC' };
    this.game = new GamePage(store, outbox, { ...setup, createViewer });
    outbox.onChange = (reply, dropped = []) => {
      this.dropped.push(...dropped);
      if (reply?.snapshot?.notice) this.notices.push(reply.snapshot.notice.message.kind);
    };
    void outbox.send(askedAt ? undefined : this.game.target);
  }

  get play() {
    return this.game.view().play;
  }

  /** The live part of the page, and its earlier tries. */
  html() {
    const { viewer } = this.game;
    return `${liveHtml(viewer, this.game.view())}<div id="tries">${triesHtml(viewer, this.play, '>')}</div>`;
  }

  async press(name, value, from = undefined) {
    const outcome = this.game.press({ name, value: `${value}`, from: from && `${from}` });
    if (outcome === 'queued') void this.script.outbox.send();
    await this.device.world.wait(100);
    return outcome;
  }

  /** Plays moves such as `19-17 30-18`, one press each. */
  async move(text) {
    for (const [from, to] of text.split(' ').map((each) => each.split('-')))
      await this.press('cell', to, from);
    return this;
  }

  sync() {
    void this.script.outbox.send(this.game.target);
  }

  close() {
    this.script.isClosed = true;
    this.device.tabs.splice(this.device.tabs.indexOf(this), 1);
  }
}
