import request from 'supertest';
import { useServer } from '../support/server';

const server = useServer();

const get = (path) => request(server.url).get(path);

test.each([
  [
    '/pegs/analysis.json?shape=oooo&pegs=1,2,4',
    { verdict: 'winnable', solution: ['1-3', '4-2'], turns: 2, proved: true, wins: '1' },
  ],
  [
    '/pegs/analysis.json?shape=oooo&pegs=1,2,4&moves=acdb&think=long',
    { verdict: 'winnable', solution: [], turns: 0, proved: true, wins: '1' },
  ],
  ['/pegs/analysis.json?board=french&empty=19', { verdict: 'lost', wins: '0' }],
  ['/tiles/analysis.json?grid=123457968', { verdict: 'lost', wins: '0' }],
])('%s gives its analysis', async (path, analysis) => {
  const { status, type, body } = await get(path);
  expect([status, type, body]).toEqual([200, 'application/json', analysis]);
});

test('the count of the central game keeps every digit', async () => {
  const { body } = await get('/pegs/analysis.json?empty=17&finish=17');
  expect([body.wins, body.turns, body.proved]).toEqual(['40861647040079968', 18, true]);
});

test('the rest of a proved par is proved', async () => {
  const { body } = await get('/pegs/analysis.json?moves=eq');
  expect([body.turns, body.proved]).toEqual([16, true]);
});

test('an error is JSON too, and no cookie is read or set', async () => {
  const { headers } = await get('/help?lang=de');
  const cookie = headers['set-cookie'][0].split(';')[0];
  const wrong = await get('/pegs/analysis.json?empty=99').set('Cookie', cookie);
  expect([wrong.status, wrong.body]).toEqual([400, { error: expect.stringMatching(/hole.*99/) }]);
  const right = await get('/pegs/analysis.json?pegs=1,2&lang=de');
  expect([wrong.headers['set-cookie'], right.headers['set-cookie']]).toEqual([
    undefined,
    undefined,
  ]);
});

test('an address that is too long is refused in JSON', async () => {
  const { status, body } = await get(`/pegs/analysis.json?moves=${'a'.repeat(12_000)}`);
  expect([status, typeof body.error]).toEqual([414, 'string']);
});
