import { load } from 'cheerio/slim';
import { useServer } from '../support/server';

const server = useServer({ BASE_PATH: '/games' });

const LINKS = ['href', 'src', 'hx-get'];
const TARGETS = ['action', 'formaction', 'hx-post'];

test('under a path, every link, form, redirect, cookie and file stays under it', async () => {
  const cookies = new Map();
  const queue = [];
  const seen = new Set();
  const faults = [];

  /** Checks an address, and gives it whole. */
  function check(address, from) {
    const url = new URL(address, from);
    if (!/^\/games(\/|$)/.test(url.pathname) || url.origin !== server.url) {
      faults.push(`${from} leads to ${address}`);
    } else return url;
  }

  /** Queues a request, unless one of its kind was made: the same page, parameters and button. */
  function follow(url, form, htmx = false) {
    // A long analysis is the same page, after a search of 15 seconds.
    if (!url || (url.pathname.endsWith('/analyse') && url.searchParams.has('think'))) return;
    const pressed = form && (form.get('action') ?? [...form.keys()].join());
    const path = url.pathname.replace(/(puzzles|learn)\/.+/, '$1/…');
    const kind = `${path} ${form ? pressed : [...url.searchParams.keys()]} ${htmx}`;
    if (!seen.has(kind)) queue.push({ url, form, htmx });
    seen.add(kind);
  }

  function readPage($, from) {
    for (const name of [...LINKS, ...TARGETS]) {
      for (const { attribs } of $(`[${name}]`)) {
        const url = check(attribs[name], from);
        if (LINKS.includes(name)) follow(url, undefined, name === 'hx-get');
      }
    }
    for (const { attribs } of $('meta[content^=http], meta[content^="/"], input[value^=http]')) {
      for (const address of (attribs.content ?? attribs.value).split(' '))
        follow(check(address, from));
    }
    for (const button of $('button:not([type=button], [disabled])')) {
      const { name, value = '', form: id, formaction } = button.attribs;
      const form = id ? $(`#${id}`) : $(button).closest('form');
      if (!form.length) continue;
      const fields = new URLSearchParams(form.serialize());
      if (name) fields.set(name, value);
      const url = check(formaction ?? form.attr('action') ?? '', from);
      if (form.attr('method') !== 'post') follow(url && new URL(`?${fields}`, url));
      else for (const htmx of [false, !!form.attr('hx-post')]) follow(url, fields, htmx);
    }
  }

  const starts = [
    '',
    '/pegs?pegs=16,17,33',
    '/nowhere',
    '/pegs?board=x',
    '/favicon.ico',
    '/?lang=de',
  ];
  for (const path of starts) follow(new URL(`/games${path}`, server.url));
  const won = new URLSearchParams({ move: '16-18' });
  for (const query of ['pegs=16,17', 'pegs=16,17,33']) {
    queue.push({ url: new URL(`/games/pegs?${query}`, server.url), form: won, htmx: true });
  }

  for (const { url, form, htmx } of queue) {
    const headers = {
      Cookie: [...cookies.values()].join('; '),
      ...(htmx && { 'HX-Request': 'true' }),
    };
    const method = form ? 'POST' : 'GET';
    const reply = await fetch(url, { method, headers, body: form, redirect: 'manual' });
    const text = await reply.text();
    const isMissing = reply.status === 404 && !/\/nowhere$|\/join\?code=$/.test(url.href);
    if (isMissing || reply.status >= 500) faults.push(`${method} ${url} gets ${reply.status}`);
    for (const cookie of reply.headers.getSetCookie()) {
      if (!/; Path=\/games(;|$)/.test(cookie)) faults.push(`${url} sets ${cookie}`);
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    }
    for (const name of ['Location', 'HX-Redirect', 'HX-Replace-Url', 'HX-Push-Url']) {
      if (reply.headers.has(name)) follow(check(reply.headers.get(name), url));
    }
    const type = reply.headers.get('content-type') ?? '';
    if (type.includes('html')) readPage(load(text), url);
    if (type.includes('css')) {
      for (const [, file] of text.matchAll(/url\(["']?(?!data:|#|%23)([^"')]+)/g))
        follow(check(file, url));
    }
  }

  expect(faults).toEqual([]);
  const reached = new Set(queue.map(({ url }) => url.pathname.split('/').at(-1)));
  const pages =
    'pegs tiles replay verdict why goodbye edit sheet archive daily learn puzzles you help';
  expect(pages.split(' ').filter((page) => !reached.has(page))).toEqual([]);
  expect(cookies.size).toBeGreaterThan(1);
}, 300_000);
