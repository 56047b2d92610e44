import { load } from 'cheerio/slim';
import { useServer } from '../support/server';

const server = useServer({ BASE_PATH: '/games' });
const get = (path, headers = {}) => fetch(server.url + path, { headers, redirect: 'manual' });

test('robots.txt keeps crawlers from games and solvers, and leaves them the pages', async () => {
  const rules = [
    ...(await (await get('/games/robots.txt')).text()).matchAll(/Disallow: (.*)/g),
  ].map(([, rule]) => new RegExp(`^${rule.replaceAll('?', '\\?').replaceAll('*', '.*')}`));
  const isAllowed = (path) => !rules.some((rule) => rule.test(`/games${path}`));
  const pages = ['/', '/pegs?board=french&empty=1', '/tiles/daily', '/puzzles', '/learn', '/help'];
  const work = ['/pegs/new?x', '/tiles/verdict?x', '/pegs/why?x', '/pegs?board=french&level=hard'];
  expect([...pages, ...work, '/tiles/sheet', '/you'].filter(isAllowed)).toEqual(pages);
});

test('the manifest is in the reader’s language, and its icons are there', async () => {
  const reply = await get('/games/manifest.webmanifest', { 'Accept-Language': 'ar' });
  expect(reply.headers.get('content-type')).toMatch('application/manifest+json');
  expect(reply.headers.get('vary')).toMatch(/accept-language/i);
  const { icons, ...manifest } = await reply.json();
  expect(manifest).toMatchObject({ lang: 'ar', dir: 'rtl', scope: '/games/' });
  expect(icons).toHaveLength(3);
  for (const { src, type } of icons) {
    expect((await get(src)).headers.get('content-type')).toMatch(type);
  }
});

test.each([
  ['/games/help', '/games/help'],
  ['/games/pegs?EMPTY=1&board=european&x=1', '/games/pegs?board=french&empty=1'],
  ['/games/you', undefined],
  ['/games/pegs/replay?moves=sq', undefined],
  ['/games/nowhere', undefined],
])('%s is indexed as %s', async (path, canonical) => {
  const $ = load(await (await get(path)).text());
  expect($('link[rel=canonical]').attr('href')).toBe(canonical && server.url + canonical);
  expect($('meta[name=robots][content*=noindex]')).toHaveLength(canonical ? 0 : 1);
});

test('each translation is listed, and is its own canonical page', async () => {
  const $ = load(await (await get('/games/help?lang=DE')).text());
  const help = `${server.url}/games/help`;
  expect($('link[hreflang]')).toHaveLength(13);
  expect($('[hreflang=x-default]').attr('href')).toBe(help);
  expect([
    $('[hreflang=de]').attr('href'),
    $('[rel=canonical]').attr('href'),
    $('[property="og:url"]').attr('content'),
  ]).toEqual(Array(3).fill(`${help}?lang=de`));
  expect($('[property="og:type"]').attr('content')).toBe('website');
});

test('nothing is served outside the path', async () => {
  for (const path of ['/', '/pegs', '/healthz', '/gamesx']) {
    expect([path, (await get(path)).status]).toEqual([path, 404]);
  }
});
