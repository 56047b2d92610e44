import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { findProgram } from '../scripts/launch';
import {
  archive,
  describeWith,
  eventually,
  folder,
  useProcesses,
  useServer,
} from './support/server';
import { Visitor } from './support/visitor';

const read = (name) => readFileSync(join(__dirname, '../docs/operators', name), 'utf8');
const guide = read('deploying.md');
const NGINX = findProgram('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);
const HOST = 'games.example.com';

/** Runs the guide's nginx sample in front of `server`, and gives a function that sends it requests. */
function useNginx(server, location) {
  let nginx;
  let root;
  beforeAll(async () => {
    root = folder();
    const run = (line) => execFileSync('sh', ['-c', line], { cwd: root, stdio: 'pipe' });
    run(
      `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${HOST} -keyout games.key -out games.pem`,
    );
    writeFileSync(join(root, 'games.html'), 'The rest of the site');
    let [, sample] = /```nginx\n([^`]+)/.exec(guide);
    for (const [written, used] of [
      ['listen 443', `listen unix:${root}/nginx.sock`],
      ['/etc/ssl', root],
      ['/var/log/nginx', root],
      ['http://127.0.0.1:3000', server.url],
      ['location / ', `${location} `],
    ]) {
      expect(sample).toContain(written);
      sample = sample.replaceAll(written, used);
    }
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (name) => `${name}_temp_path ${name};`,
    );
    const main = 'daemon off; master_process off; pid nginx.pid; events {}';
    const user = process.getuid() ? '' : 'user root;';
    const http = `access_log off; root ${root}; ${temporary.join(' ')} ${sample}`;
    writeFileSync(join(root, 'nginx.conf'), `${user} ${main} http { ${http} }`);
    nginx = spawn(NGINX, ['-p', root, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
    await eventually(() => existsSync(join(root, 'nginx.pid')));
  });
  afterAll(() => nginx.kill() && once(nginx, 'exit'));

  const send = async (path, headers = {}, body = undefined) => {
    const sending = request({
      socketPath: join(root, 'nginx.sock'),
      ca: readFileSync(join(root, 'games.pem')),
      method: body ? 'POST' : 'GET',
      path,
      headers: { Host: HOST, ...headers },
    });
    const [reply] = await once(sending.end(body), 'response');
    return { status: reply.statusCode, headers: reply.headers, text: await text(reply) };
  };
  send.logs = () =>
    ['games.log', 'games-errors.log'].map((name) => readFileSync(join(root, name))).join('');
  return send;
}

describeWith(
  NGINX,
  'nginx',
  'Install nginx-light.',
)('the guide’s nginx', () => {
  const underPath = /`(location ~[^`]+)`/.exec(guide)[1].replace(/\s+/g, ' ');

  describe.each([
    ['location /', ''],
    [underPath, '/games'],
  ])('with %s', (location, base) => {
    const server = useServer({ TRUST_PROXY: 'loopback', BASE_PATH: base, RATE_LIMIT: '20' });
    const send = useNginx(server, location);

    test('keeps a move, under a secure cookie', async () => {
      const { headers } = await send(`${base}/pegs`, { Origin: `https://${HOST}` }, 'move=19-17');
      const [cookie] = headers['set-cookie'];
      expect(cookie).toMatch(/; Secure/);
      const page = await send(base || '/', { Cookie: cookie.split(';')[0] });
      expect(page.text).toContain('31 Pegs Left');
    });

    test('lets no client choose the host or scheme of links', async () => {
      const claimed = { 'X-Forwarded-Host': 'other.example', 'X-Forwarded-Proto': 'http' };
      const page = await send(`${base}/help`, claimed);
      expect(page.text).toContain(`rel="canonical" href="https://${HOST}${base}/help"`);
    });

    test('passes an import of 16 MB on to the app', async () => {
      const part = 'Content-Disposition: form-data; name="file"; filename="games.json"';
      const body = `--b\r\n${part}\r\n\r\n${' '.repeat(16_000_000)}\r\n--b--\r\n`;
      const reply = await send(
        `${base}/you`,
        { 'Content-Type': 'multipart/form-data; boundary=b' },
        body,
      );
      expect(reply.status).not.toBe(413);
      expect(reply.headers).toHaveProperty('content-security-policy');
    });

    test('passes on only the app’s own addresses', async () => {
      expect((await send(`${base}/healthz`)).text).toBe('ok\n');
      expect((await send('/games.html')).text === 'The rest of the site').toBe(base !== '');
    });

    test('logs no key, from the address or from Referer', async () => {
      const path = `${base}/groups/some/card`;
      await send(`${path}?key=KEY1`, { Referer: `https://${HOST}${path}?key=KEY2` });
      await eventually(() => send.logs().includes(`"GET ${path}" 404`));
      expect(send.logs()).not.toMatch(/KEY/);
    });

    test('lets no client escape the rate limit', async () => {
      let reply;
      for (let count = 0; count <= 20; count++)
        reply = await send(`${base}/robots.txt`, { 'X-Forwarded-For': `192.0.2.${count}` });
      expect(reply.status).toBe(429);
    });
  });
});

describe('restoring a backup', () => {
  const start = useProcesses();
  // Root may open any file, so under root the service runs as the user nobody.
  const user = process.getuid() ? {} : { uid: 65534, gid: 65534 };
  let root;
  beforeAll(() => chmodSync((root = mkdtempSync(join(tmpdir(), 'restore-'))), 0o755));
  afterAll(() => rmSync(root, { recursive: true }));

  test('works by the guide, and an unreadable copy is named as such', async () => {
    const [app, data, backup] = ['app.cjs', 'data', 'games.sqlite'].map((name) => join(root, name));
    copyFileSync(archive(), app);
    const env = { DATA_DIR: folder() };
    const player = await (await new Visitor(await start(env)).visit('/')).type('19-17');
    execFileSync(process.execPath, [app, '--backup', backup], { env });
    mkdirSync(data);
    if (user.uid) chownSync(data, user.uid, user.gid);

    copyFileSync(backup, join(data, 'games.sqlite'));
    chmodSync(join(data, 'games.sqlite'), 0o400);
    const options = {
      ...user,
      env: { DATA_DIR: data, PORT: '0' },
      encoding: 'utf8',
      timeout: 30_000,
    };
    expect(spawnSync(process.execPath, [app], options).stderr).toMatch(
      /^pegs-and-tiles: .*permission denied.*games\.sqlite.*must belong to the user.*\n$/,
    );

    const [steps] = /rm -rf [^`]+/.exec(read('storage.md'));
    const local = steps.replaceAll('/var/lib/pegs-and-tiles', data).replaceAll('/backups', root);
    // Nothing is run unless every path in it lies in this test's folder.
    expect(local.match(/\/\S*/g).filter((path) => !path.startsWith(root))).toEqual([]);
    execFileSync('sh', ['-ec', local]);
    const asUser = user.uid ? `process.setgid(${user.gid}); process.setuid(${user.uid});` : '';
    player.server = await start(
      { DATA_DIR: data },
      [],
      ['-e', `${asUser} require(${JSON.stringify(app)})`],
    );
    expect((await player.visit('/')).status).toBe('31 Pegs Left');
  });
});

test('a Node that is too old gets one line', () => {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '18.20.4' });`;
  const script = `${pretend} require(${JSON.stringify(archive())})`;
  const options = { env: { DATA_DIR: folder(), PORT: '0' }, encoding: 'utf8', timeout: 30_000 };
  expect(spawnSync(process.execPath, ['-e', script], options)).toMatchObject({
    status: 1,
    stderr: 'pegs-and-tiles: Node 20.19 or later is needed, and this is 18.20.4.\n',
  });
});
