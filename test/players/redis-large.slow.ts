import { setTimeout as sleep } from 'node:timers/promises';
import pino from 'pino';
import { Players } from '../../src/players/players';
import { describeRedis, playing, serve, startRedis, stopAll } from './support';

describeRedis('Redis', () => {
  afterEach(stopAll);

  test('a large write that is held up keeps its lock, and says that it landed', async () => {
    const redis = await startRedis();
    const server = await serve(redis.env);
    const player = await playing(server);
    const records = new Map(Array.from({ length: 50_000 }, (_, n) => [`r${n}`, 'x'.repeat(200)]));
    await server.store.exclusive(['o'], async (write) => {
      const writing = write([{ bucket: 'o', records }]);
      // Replies come in order, so after this one the lock is extended and the write is on its way.
      await server.store.read('o', 'r0');
      redis.child.kill('SIGSTOP');
      const move = player.type('30-18');
      await sleep(1500);
      redis.child.kill('SIGCONT');
      await Promise.all([writing, move]);
      expect(await redis.send('PTTL', 'pegs-and-tiles:lock:o')).toBeGreaterThan(1000);
    });
    expect(await redis.send('HLEN', 'pegs-and-tiles:o')).toBe(50_000);
    expect(player.status).toBe('30 Pegs Left');
  });

  test('a transaction whose lock ran out runs again', async () => {
    const redis = await startRedis();
    const { store } = await serve(redis.env);
    let runs = 0;
    await new Players(store, Date.now, pino({ enabled: false })).transact(
      async (transaction) => {
        if (++runs === 1) await redis.send('DEL', 'pegs-and-tiles:lock:o');
        transaction.records('o').setText('name', `run ${runs}`);
      },
      ['o'],
    );
    expect(await store.read('o', 'name')).toBe('run 2');
  });
});
