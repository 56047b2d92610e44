/** One seeded run of the simulation: random play through a poor network, and then the checks. */
import { load } from 'cheerio/slim';
import { puzzleAt } from '../../src/engine/address';
import { formatNumbered } from '../../src/engine/core/line';
import { pick, seeded } from '../../src/engine/core/random';
import { isBetter } from '../../src/engine/core/score';
import { parSourceOf } from '../../src/engine/library/pars';
import { currentOutcome, movesMade, positionOf } from '../../src/engine/play/play';
import { scoreOf, starsOf } from '../../src/engine/play/score';
import { pathOf, submit } from '../support/groups';
import { School } from './school';
import { World } from './world';

const TASK = '/pegs?pegs=9,10,12,19';
const PATHS = [TASK, '/pegs?figure=cross', '/tiles?daily=2027-03-10'];
const STEPS = 36;
const HOUR = 3_600_000;

const winnable = new Map();

/** Whether a position can be won, by a plain search of these small puzzles. */
function canWin(rules, position) {
  const id = `${rules.id} ${position}`;
  if (!winnable.has(id)) {
    const wins = (move) => canWin(rules, rules.apply(position, move).value);
    winnable.set(id, rules.isWon(position) || rules.moves(position).some(wins));
  }
  return winnable.get(id);
}

class Run {
  /** What each player was shown of each puzzle, by the player's name and the puzzle's key. */
  seen = new Map();
  trace = [];

  constructor(server, seed, counts) {
    Object.assign(this, { counts, random: seeded(`simulation ${seed}`), world: new World(server) });
    this.tablet = Object.assign(this.world.addDevice(), {
      name: 'tablet',
      player: 'Ann',
      players: ['Ann'],
    });
  }

  /** A third of the runs each have a newcomer, a player with two devices, and a class. */
  async setUp(seed) {
    const { world, tablet } = this;
    if (seed % 3 === 0) return;
    const phone = Object.assign(world.addDevice(5 * HOUR), { name: 'phone', player: 'Ann' });
    if (seed % 3 === 1) {
      await tablet.visitor.post('/you', { action: 'link' });
      await submit(
        await phone.visitor.visit(pathOf(tablet.visitor.$('[data-link]').attr('href'))),
        'join',
      );
      return;
    }
    this.school = await new School(world.server, TASK).open();
    tablet.players.push('Ben');
    for (const { visitor } of world.devices) await this.school.signIn(visitor, 'Ann');
  }

  recordOf({ player, play }) {
    const id = `${player} ${play.puzzle.key}`;
    if (!this.seen.has(id))
      this.seen.set(id, { lines: new Set(), wins: [], takeBacks: 0, devices: new Set() });
    return this.seen.get(id);
  }

  /** The pupil on a device whose card is no longer signed in uses it again. */
  async signInAgain(device) {
    await device.changePlayer((visitor) => this.school.signIn(visitor, device.player));
    device.needsCard = false;
  }

  /** Notes that these pupils are signed out of every device. */
  signOut(...names) {
    for (const device of this.world.devices.filter(({ player }) => names.includes(player)))
      Object.assign(device, { needsCard: true, hasChangedHands: true });
  }

  /** What can befall a class. A run has at most one of these. */
  schoolEvents() {
    const { school, world } = this;
    const events = {
      async "a card's time ends"() {
        await world.wait(12 * HOUR);
        this.signOut('Ann', 'Ben');
        const { text } = await this.tablet.fetch(TASK);
        expect(text).toContain('name="secret"');
      },
      async 'replace a card'() {
        await school.replaceCardOfAnn();
        this.signOut('Ann');
      },
      async 'remove and undo'() {
        await school.removeAnnAndUndo(() => world.drain());
        this.signOut('Ann');
      },
      'move the pupils': () => school.moveToNextYear(),
    };
    if (!school || this.hasHadEvent) return [];
    return Object.entries(events).map(([name, act]) => [
      name,
      !this.random(4) && 1,
      () => {
        this.hasHadEvent = true;
        this.counts.schoolEvents++;
        return act.call(this);
      },
    ]);
  }

  async openTab(device, path) {
    if (device.needsCard && device.isOnline) await this.signInAgain(device);
    const tab = await device.open(path);
    if (tab) tab.player = device.player;
    if (tab && !device.isOnline) this.counts.cachedPages++;
    if (device.tabs.length > 3) device.tabs[0].close();
  }

  async press(tab, name, value, from) {
    const { cursor } = tab.play.current;
    const outcome = await tab.press(name, value, from);
    this.trace.push(
      `  ${name}=${from ?? ''} ${value}: ${outcome}, ${formatNumbered(movesMade(tab.play))}`,
    );
    if (outcome !== 'queued') return;
    if (tab.player !== tab.device.player)
      throw new Error('A press was kept for a player who had left');
    const { play, daily } = tab.game.view();
    const record = this.recordOf(tab);
    record.devices.add(tab.device);
    record.place = [formatNumbered(play.current.line.moves), play.current.cursor];
    if (value === 'undo' && cursor) record.takeBacks++;
    if (name !== 'cell' || !play.screen.moved) return;
    record.lines.add(formatNumbered(movesMade(play)));
    if (currentOutcome(play) !== 'won') return;
    this.counts.wins++;
    record.wins.push({ ...scoreOf(play), wasHelpedElsewhere: record.wasHelped });
    if (daily) record.streak = daily.runs.tiles.length;
  }

  /** Mostly moves that keep the win, so that many games are won. */
  async playMoves(tab) {
    for (let count = 1 + this.random(4); count--;) {
      const { rules } = tab.play.puzzle;
      const position = positionOf(tab.play);
      const legal = rules.moves(position);
      const good = legal.filter((move) => canWin(rules, rules.apply(position, move).value));
      if (!legal.length) return;
      const { from, to } = pick(this.random, good.length && this.random(6) ? good : legal);
      await this.press(tab, 'cell', to, from);
    }
  }

  async changeTo(name, isLinkPoor = false) {
    const { tablet, school } = this;
    const post = async (visitor) => {
      if (school) return school.signIn(visitor, name);
      await visitor.visit('/you');
      const player = visitor.$('button[name=player]').attr('value');
      await visitor.post(
        '/you',
        tablet.players.includes(name) ? { player } : { action: 'add-player', name },
      );
    };
    // The form is a newcomer's first post too, if their presses have not got through.
    await tablet.changePlayer(post, isLinkPoor);
    if (!tablet.players.includes(name)) tablet.players.push(name);
    tablet.player = name;
    tablet.hasChangedHands = true;
    tablet.needsCard = false;
    this.counts.heldPresses += [...tablet.stored.keys()].filter((key) =>
      key.includes(' press '),
    ).length;
  }

  /** What can happen next, each with its weight. */
  choices(device, tab) {
    const { world, random, tablet, school } = this;
    const packet = world.packets.length && pick(random, world.packets);
    const canPost = device.isOnline && !device.needsCard && tab?.player === device.player;
    return [
      ['open', tab ? 2 : 20, () => this.openTab(device, pick(random, PATHS))],
      ['reload', tab && 2, () => (tab.close(), this.openTab(device, tab.path))],
      ['move', tab && 12, () => this.playMoves(tab)],
      ['take back', tab && 3, () => this.press(tab, 'action', 'undo')],
      ['new game', tab && 2, () => this.press(tab, 'action', 'new')],
      ['coach', tab && !random(3) && 1, () => this.press(tab, 'action', 'coach')],
      ['come into view', tab && 2, () => tab.sync()],
      [
        'analyse',
        canPost && device.visitor.cookie.includes('pegs.') && 1,
        async () => {
          await device.fetch(tab.game.target.url, {
            action: 'analyse',
            as: tab.game.target.player,
          });
          this.recordOf(tab).wasHelped = true;
        },
      ],
      ['deliver', packet && 8, () => world.deliver(packet)],
      ['deliver all', packet && 4, () => world.drain()],
      ['lose', packet && 2, () => world.deliver(packet, 'lost')],
      ['repeat', packet && 2, () => world.deliver(packet, 'repeated')],
      ['cut or restore the link', 3, () => (device.isOnline = !device.isOnline)],
      ['wait', 3, () => world.wait(pick(random, [600, 3000, 9000]))],
      ['midnight', world.now < Date.parse('2027-03-11') && 1, () => world.wait(2 * HOUR)],
      [
        'change players',
        device === tablet && device.isOnline && 1,
        () => this.changeTo(tablet.player === 'Ann' ? 'Ben' : 'Ann', !random(2)),
      ],
      ['sign in again', device.needsCard && device.isOnline && 3, () => this.signInAgain(device)],
      ['set work', school && 1, () => school.setWork(PATHS.slice(0, 2))],
      ['archive or reopen work', school && 1, () => school.toggleArchived()],
      ...this.schoolEvents(),
    ].flatMap(([name, weight, act]) => Array(weight || 0).fill({ name, act }));
  }

  async play() {
    for (let step = 0; step < STEPS; step++) {
      const device = pick(this.random, this.world.devices);
      const tab = device.tabs.length ? pick(this.random, device.tabs) : undefined;
      const { name, act } = pick(this.random, this.choices(device, tab));
      this.trace.push(
        `${device.name} (${device.player}) tab ${device.tabs.indexOf(tab)} ${tab?.path}: ${name}`,
      );
      await act();
    }
  }

  /** Every line that the player was shown is saved, and nothing else is. */
  checkMoves(record, game) {
    const tries = game ? [game.current, ...game.earlier] : [];
    const saved = tries
      .flatMap(({ moves, variations = [] }) => [moves, ...variations])
      .filter(Boolean);
    const lost = [...record.lines].filter(
      (line) => !saved.some((each) => `${each} `.startsWith(`${line} `)),
    );
    expect({ lost, foreign: saved.filter((line) => !record.lines.has(line)) }).toEqual({
      lost: [],
      foreign: [],
    });
    if (!game) return;
    expect(game.effort.takeBacks).toBeLessThanOrEqual(record.takeBacks);
    // With one device and one player there are no conflicts, so the saved game is exactly the one shown.
    if (record.devices.size > 1 || [...record.devices][0].hasChangedHands) return;
    const { moves, cursor } = game.current;
    expect([moves, cursor, game.effort.takeBacks]).toEqual([...record.place, record.takeBacks]);
  }

  /** The saved result is the best that was shown. Only help that really came before a win can lower it. */
  checkResult({ wins }, saved) {
    expect(saved?.won ?? false).toBe(wins.length > 0);
    const unsaved = wins.filter((win) =>
      isBetter({ ...win, helped: win.helped || !!win.wasHelpedElsewhere }, saved),
    );
    expect(unsaved).toEqual([]);
    if (saved?.won) expect(wins.some((win) => !isBetter(saved, win))).toBe(true);
  }

  /** Each of the player's open tabs shows what a fresh page does, once it has heard from the server. */
  async checkTabs(player) {
    const partsOf = (html) => {
      const $ = load(html);
      return ['#status', '#result', '#written', '#daily', '#tries b'].map((part) => $(part).text());
    };
    for (const device of this.world.devices.filter((each) => each.player === player)) {
      const tab = device.tabs.findLast((each) => each.player === player);
      if (tab) expect(partsOf(tab.html())).toEqual(partsOf((await device.fetch(tab.path)).text));
    }
  }

  async check() {
    const { world, tablet } = this;
    await world.settle();
    for (const device of world.devices) if (device.needsCard) await this.signInAgain(device);
    const saved = {};
    for (const player of [
      tablet.player,
      ...tablet.players.filter((each) => each !== tablet.player),
    ]) {
      if (tablet.player !== player) await this.changeTo(player);
      // A page that the player opens sends the presses that were held for them.
      for (const device of world.devices) void device.openScript().outbox.send();
      await world.settle();
      this.trace.push(`checking the tabs of ${player}`);
      await this.checkTabs(player);
      saved[player] = JSON.parse((await tablet.fetch('/you/export')).text);
    }
    const grid = await this.school?.grid();
    for (const [player, { games, results, streaks }] of Object.entries(saved)) {
      const keyOf = ({ puzzle }) => puzzleAt(puzzle).key;
      const keys = [...this.seen.keys()]
        .filter((id) => id.startsWith(player))
        .map((id) => id.slice(4));
      for (const key of new Set([...keys, ...games.map(keyOf)])) {
        this.trace.push(`checking the moves of ${player} in ${key}`);
        const record = this.recordOf({ player, play: { puzzle: { key } } });
        const result = results.find((each) => keyOf(each) === key);
        this.checkMoves(
          record,
          games.find((each) => keyOf(each) === key),
        );
        this.trace.push('checking the result');
        this.checkResult(record, result);
        if (record.streak !== undefined) expect(streaks.tiles).toHaveLength(record.streak);
        const column = this.school?.paths.findIndex((path) => puzzleAt(path.slice(1)).key === key);
        if (column >= 0 && result?.won) {
          const par = parSourceOf(puzzleAt(key))?.par;
          expect(grid[player][column]).toBe(starsOf('pegs', result, par));
        }
      }
    }
    for (const device of world.devices) {
      expect([...device.stored.keys()].filter((key) => key.includes(' press '))).toEqual([]);
      this.counts.conflicts += device.tabs.flatMap(({ notices }) => notices).length;
    }
  }
}

/** Runs the seeds from `first` on, and returns how often the interesting cases came up. A failure names its seed. */
export async function simulate(server, first, count) {
  const counts = { wins: 0, conflicts: 0, heldPresses: 0, cachedPages: 0, schoolEvents: 0 };
  for (let seed = first; seed < first + count; seed++) {
    const run = new Run(server, seed, counts);
    try {
      await run.setUp(seed);
      await run.play();
      await run.check();
    } catch (error) {
      throw new Error(`Seed ${seed} failed: ${error.message}\n${run.trace.join('\n')}`, {
        cause: error,
      });
    }
  }
  return counts;
}
