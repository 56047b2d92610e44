/**
 * Makes a sample of a release's saved format, by playing on its one-file build in both stores.
 * Run: npx ts-node scripts/make-sample.ts dist/pegs-and-tiles.cjs test/samples/version-4.json
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { load, type CheerioAPI } from 'cheerio/slim';
import { Database } from 'node-sqlite3-wasm';
import { createClient } from 'redis';
import { launch, scratchFolder } from './launch';

const SECRET = 'sample';
const [build, output] = process.argv.slice(2);
const date = new Date().toISOString().slice(0, 10);

/** Plays, and gives the cookie and what each game's page then showed. */
async function play(env: NodeJS.ProcessEnv): Promise<object> {
  const server = await launch([process.execPath, build], { SESSION_SECRET: SECRET, ...env });
  process.on('exit', () => server.child.kill());
  let cookie = '';
  async function page(path: string, form?: string): Promise<CheerioAPI> {
    const options = { method: form ? 'POST' : 'GET', body: form, headers: { cookie } };
    const reply = await fetch(server.url.replace(/\/$/, '') + path, {
      ...options,
      redirect: 'manual',
    });
    if (reply.status >= 400) throw new Error(`${path} ${form}: ${reply.status}`);
    cookie = /pegs\.[^;]+/.exec(reply.headers.get('Set-Cookie') ?? '')?.[0] ?? cookie;
    return form ? page(path) : load(await reply.text());
  }
  async function post(path: string, ...forms: string[]): Promise<void> {
    for (const form of forms) await page(path, form);
  }
  async function winByHints(path: string): Promise<void> {
    for (;;) {
      const hint = (await page(path, 'action=hint'))('[data-hint]').attr('data-hint');
      if (!hint) return;
      await page(path, hint.replace(/(\d+)-/, 'from=$1&cell='));
    }
  }

  const central = '/pegs?board=english&empty=17';
  const cross = '/pegs?figure=cross';
  const twice = '/pegs?pegs=9,10,17,24';
  const generated = '/tiles?level=easy&seed=sample';
  const pegDaily = `/pegs?daily=${date}`;
  const tileDaily = `/tiles?daily=${date}`;
  await post(cross, 'move=10-12 24-10 9-11 12-10 5-17');
  await post('/pegs?board=triangle&empty=1', 'move=4-1', 'action=hint');
  await post(`${twice}&level=easy`, 'move=9-11');
  await post(twice, 'move=10-8');
  await post('/tiles?config=example', 'from=1&cell=2', 'cell=5');
  for (const path of [generated, pegDaily, tileDaily]) await winByHints(path);
  await post(pegDaily, 'action=new');
  await post(central, 'move=5-17 24-10 15-17 18-16 20-18 32-24', 'action=new');
  await post(central, 'move=19-17 30-18 27-25', 'action=undo', 'cell=27', 'move=1|2%25');
  await post('/pegs?pegs=15,16&finish=17&lesson=jump-1', 'move=15-17', 'action=analyse');
  await post('/tiles?config=2&sums=ask', 'from=1-2&answer=1', 'from=1-2&answer=9');
  await post('/tiles?config=4', 'action=coach');

  const pages: Record<string, object> = {};
  const paths = [central, cross, '/pegs?board=triangle&empty=1', '/tiles?config=example'];
  for (const path of [...paths, generated, pegDaily, tileDaily]) {
    const $ = await page(path);
    const all = (selector: string, name: string): string =>
      $(selector)
        .toArray()
        .map((each) => $(each).attr(name))
        .join();
    pages[all('#stage', 'action')] = {
      pegs: all('#board [data-state=peg]', 'data-cell'),
      values: all('#board [data-value]', 'data-value'),
      selected: all('#board [aria-pressed=true]', 'data-cell'),
      hint: all('[data-hint]', 'data-hint'),
      outcome: all('[data-outcome]', 'data-outcome'),
      message: $('#message').text(),
    };
  }
  const groups = await page('/groups', 'create=class&name=Oak');
  const classPage = `${groups('.names a').attr('href')}`;
  await post(classPage, 'action=add&names=Ada%0ABen', `action=assign&title=Work&puzzles=${cross}`);
  async function linksAt(path: string, selector: string): Promise<string[]> {
    const $ = await page(path);
    const addresses = $(selector)
      .toArray()
      .map((link) => `${$(link).attr('href')}`);
    return addresses.map((address) => address.replace(/^.*?(?=\/groups)/, ''));
  }
  const [card] = await linksAt(`${classPage}/cards`, '[data-card]');
  const teacher = cookie;
  /** Signs in with a card on a new device. */
  async function enter(path: string): Promise<void> {
    cookie = '';
    await post(path, 'action=enter');
  }
  await enter(card);
  await post(cross, 'move=10-12');

  // A second class has every other kind of record: Cy is stuck, Di is removed, Ed moved and Flo left.
  cookie = teacher;
  const classNamed = async (name: string): Promise<string> =>
    `${(await page('/groups', `create=class&name=${name}`))(`.names a:contains(${name})`).attr('href')}`;
  const elm = await classNamed('Elm');
  const ash = await classNamed('Ash');
  const sums = '/tiles?config=example&sums=ask';
  await post(
    elm,
    'action=add&names=Cy%0ADi%0AEd%0AFlo',
    'action=assign&title=Own&work=/tiles/next',
  );
  await post(`${elm}?assignment=1`, 'action=archive');
  await post(elm, `action=assign&title=Sums&due=${date}&puzzles=${encodeURIComponent(sums)}`);
  await post(`${elm}/teachers`, 'action=add-colleague&name=Li');
  const [, colleague] = await linksAt(`${elm}/teachers`, '.passes li > a');
  const [stuck, , moved, left] = await linksAt(`${elm}/cards`, '[data-card]');
  const reports = await linksAt(elm, '[data-report]');
  const [, di, ed, flo] = reports.map((path) => /member=([\w-]+)/.exec(path)?.[1]);
  await post(`${elm}?member=${di}`, 'action=rename-member&name=Dina', 'action=remove');
  await post(
    `${elm}/move`,
    `action=move&keep=on&pupil-${ed}=on&to=${ash.split('/').pop()}`,
    `action=move&keep=on&pupil-${flo}=on&to=none`,
  );
  await post(elm, 'action=end-invitation');
  await enter(stuck);
  await post(sums, ...[1, 2, 3].map((answer) => `from=1-2&answer=${answer + 90}`));
  await server.stop();
  const year = { page: elm, next: ash, colleague, moved, left };
  return { cookie: teacher, pages, group: { page: classPage, card }, year };
}

async function inSqlite(folder: string): Promise<object> {
  const played = await play({ DATA_DIR: folder });
  const db = new Database(join(folder, 'games.sqlite'));
  db.exec('PRAGMA locking_mode = EXCLUSIVE');
  const tables = db
    .all("SELECT name, sql FROM sqlite_schema WHERE type = 'table'")
    .map((table) => ({ ...table, rows: db.all(`SELECT * FROM ${table.name}`) }));
  db.close();
  return { ...played, tables };
}

async function inRedis(folder: string): Promise<object> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const redis = spawn('redis-server', [
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--dir',
    folder,
  ]);
  try {
    const url = `redis://127.0.0.1:${port}`;
    const client = await createClient({ url }).on('error', String).connect();
    const played = await play({ REDIS_URL: url });
    const keys: Record<string, unknown> = {};
    for (const key of await client.keys('*')) {
      const isHash = (await client.type(key)) === 'hash';
      keys[key] = await (isHash ? client.hGetAll(key) : client.get(key));
    }
    client.destroy();
    return { ...played, keys };
  } finally {
    redis.kill('SIGKILL');
  }
}

async function main(): Promise<void> {
  const folder = scratchFolder();
  const sample = {
    secret: SECRET,
    date,
    sqlite: await inSqlite(folder),
    redis: await inRedis(folder),
  };
  writeFileSync(output, `${JSON.stringify(sample, null, 2)}\n`);
  rmSync(folder, { recursive: true });
}

void main();
