import { readFileSync } from 'node:fs';
import { MAX_WAITING_JOBS } from '../../src/threads/client-queue';
import { archive, folder, useProcesses, useServer } from '../support/server';

describe('the one-file build', () => {
  const start = useProcesses();

  test('draws a different PNG for each position, and carries resvg’s notice', async () => {
    const { url } = await start({ PORT: '0', DATA_DIR: folder() });
    const pictures = [];
    for (const moves of ['', 'ab']) {
      const reply = await fetch(new URL(`/tiles/picture.png?moves=${moves}`, url));
      expect(reply.headers.get('content-type')).toBe('image/png');
      pictures.push(Buffer.from(await reply.arrayBuffer()));
    }
    const [png] = pictures;
    expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      1200,
      630,
    ]);
    expect(png.equals(pictures[1])).toBe(false);
    expect(readFileSync(archive(), 'utf8')).toContain(
      '// Its source code: https://github.com/yisibl/resvg-js',
    );
  }, 240_000);
});

describe('while the drawing thread is held up', () => {
  // This thread draws one picture, and never answers again.
  const pictureWorker = `const { parentPort } = require('node:worker_threads');
    parentPort.once('message', () => parentPort.postMessage({ value: new Uint8Array(3), ms: 1 }));
    setInterval(() => {}, 1000);`;
  const server = useServer({}, { pictureWorker });

  test('a client’s surplus is refused, while pages and cached pictures are served', async () => {
    const get = (path, signal) => fetch(server.url + path, { signal });
    await get('/tiles/picture.png');
    const leaving = new AbortController();
    const flood = Array.from({ length: MAX_WAITING_JOBS + 1 }, (_, at) =>
      get(`/tiles/picture.png?target=${at + 1}`, leaving.signal).catch(() => undefined),
    );
    const refused = await Promise.race(flood);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '30']);
    expect((await (await get('/tiles/picture.png')).arrayBuffer()).byteLength).toBe(3);
    expect((await get('/tiles')).status).toBe(200);
    leaving.abort();
  });
});
