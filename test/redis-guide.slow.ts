import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../scripts/launch';
import { describeWith, eventually, folder } from './support/server';

const guide = readFileSync(join(__dirname, '../docs/operators/deploying.md'), 'utf8');
const [steps] = /redis-cli CONFIG SET appendonly[^`]+/.exec(guide);

/** What a Redis with one saved key still holds after `change` and a restart. With `flags` it has no config file, and restarts with them. */
async function survivorOf(change, flags = undefined) {
  const cwd = folder();
  const conf = join(cwd, 'redis.conf');
  writeFileSync(conf, 'port 0\nunixsocket redis.sock\n');
  const shell = (lines) =>
    execFileSync(
      'bash',
      ['-c', `redis-cli() { command redis-cli -s redis.sock "$@"; }\n${lines}`],
      {
        cwd,
        encoding: 'utf8',
        stdio: 'pipe',
        timeout: 30_000,
      },
    );
  const args = flags ? ['--port', '0', '--unixsocket', 'redis.sock'] : [conf];
  async function whileRunning(work) {
    const redis = spawn('redis-server', args, { cwd, stdio: 'ignore' });
    try {
      await eventually(() => shell('redis-cli PING || true').includes('PONG'));
      return work();
    } finally {
      redis.kill();
      await once(redis, 'exit');
    }
  }
  await whileRunning(() => {
    shell('redis-cli SET game kept; redis-cli SAVE');
    change(shell, conf);
  });
  args.push(...(flags ?? []));
  return whileRunning(() => shell('redis-cli CONFIG GET appendonly; redis-cli GET game'));
}

describeWith(
  findProgram('redis-server'),
  'Redis',
  'Install redis-server.',
)('the guide', () => {
  test('turns persistence on without losing what Redis holds', async () => {
    expect(await survivorOf((shell) => shell(steps))).toBe('appendonly\nyes\nkept\n');
  });

  test('keeps persistence on for a Redis without a config file', async () => {
    const flags = /`(--appendonly\s+yes[^`]+)`/.exec(guide)[1].split(/\s+/);
    expect(await survivorOf((shell) => shell(steps), flags)).toBe('appendonly\nyes\nkept\n');
  });

  test('is right that editing the file alone loses it', async () => {
    const edit = (_, conf) => appendFileSync(conf, 'appendonly yes\n');
    expect(await survivorOf(edit)).toBe('appendonly\nyes\n\n');
  });
});
