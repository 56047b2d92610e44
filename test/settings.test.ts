import { readFlags, readSettings } from '../src/settings';

test.each([
  [{}, ['--prot', '1'], "Unknown option '--prot'"],
  [{}, ['--port'], '--port'],
  [{}, ['--port', '-1'], '--port'],
  [{}, ['--port', '70000'], 'from 0 to 65535'],
  [{ RATE_LIMIT: 'many' }, [], 'RATE_LIMIT'],
  [{ TRUST_PROXY: 'may\nbe' }, [], 'TRUST_PROXY'],
  [{ BASE_PATH: 'https://school.example/games' }, [], 'BASE_PATH'],
  [{ BASE_PATH: '/games/..' }, [], 'BASE_PATH'],
  [{ REDIS_URL: 'localhost' }, [], 'REDIS_URL'],
  [{ REDIS_URL: 'redis://redis.invalid/abc' }, [], 'REDIS_URL'],
  [{ REDIS_URL: 'redis://:50%@redis.invalid' }, [], 'REDIS_URL'],
  [{ REDIS_URL: 'redis://redis.invalid' }, [], 'SESSION_SECRET is required'],
])('%j %j is refused in one clear line', (env, args, words) => {
  expect(() => readSettings(readFlags(args), env)).toThrow(new RegExp(`^.*${words}.*$`));
});

test.each([
  ['/', ''],
  ['games', '/games'],
  [' /maths/Games/ ', '/maths/Games'],
])('BASE_PATH %j is %j', (BASE_PATH, basePath) => {
  expect(readSettings({}, { BASE_PATH }).basePath).toBe(basePath);
});
