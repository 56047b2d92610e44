/** One interface to the installed Firefox and WebKit. Playwright drives only its own builds. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import type { Point } from '../../src/engine/core/rules';
import { chromiumOptions, findProgram } from '../launch';

/** The keys that are not letters, with their WebDriver codes. */
const KEYS = { Enter: '\uE007', ArrowLeft: '\uE012', ArrowRight: '\uE014' };

/** A letter, or one of {@link KEYS}. */
export type Key = string;

/** One window of a browser. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** Evaluates an expression in the page. */
  read<T>(expression: string): Promise<T>;
  /** Presses the mouse at the first point, moves through the others, and lets go. */
  trace(points: Point[]): Promise<unknown>;
  press(keys: Key[]): Promise<unknown>;
  /** Takes a PNG screenshot of the window. */
  picture(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** Polls until `check` returns a truthy value. An error counts as false. */
export async function eventually(what: string, check: () => Promise<unknown>): Promise<void> {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
    if (await check().catch(() => false)) return;
  }
  throw new Error(`It never came true: ${what}`);
}

function program(...names: string[]): string {
  const found = findProgram(...names);
  if (!found) throw new Error(`${names[0]} is not installed. See docs/developers/testing.md.`);
  return found;
}

/** Firefox, over WebDriver BiDi. */
export function openFirefox(): Promise<Driver> {
  return openWithPuppeteer({
    browser: 'firefox',
    executablePath: program('firefox-esr', 'firefox'),
    // The app is at an IP address, so this setting only stops Firefox from contacting other hosts.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
}

/** Chromium, for the checks that run alike in all three browsers. */
export function openChromium(): Promise<Driver> {
  const { executablePath, args } = chromiumOptions();
  // Chromium does not start as root with its sandbox.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return openWithPuppeteer({ executablePath, args: [...args, ...asRoot] });
}

async function openWithPuppeteer(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 1100, height: 800 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    read: (expression) => page.evaluate(expression) as never,
    async trace([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    async press(keys) {
      for (const key of keys) await page.keyboard.press(key as never);
    },
    picture: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, over W3C WebDriver, on a display of its own. */
export async function openWebKit(): Promise<Driver> {
  const binary = execFileSync('find', ['/usr/lib', '-name', 'MiniBrowser', '-print', '-quit']);
  const port = await freePort();
  const command = [program('WebKitWebDriver'), `--port=${port}`, '--host=127.0.0.1'];
  // The driver gets its own process group, so that the display and the browser end with it.
  const child = spawn(program('xvfb-run'), ['-a', '-s', '-screen 0 1280x1024x24', ...command], {
    detached: true,
    stdio: 'ignore',
  });
  const end = (): unknown => child.pid && child.exitCode === null && process.kill(-child.pid);

  async function call<T>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await eventually('WebKitWebDriver listens', () => call('/status'));
    const options = { binary: String(binary).trim(), args: ['--automation'] };
    const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': options } };
    session = `/session/${(await call<{ sessionId: string }>('/session', { capabilities })).sessionId}`;
    await call(`${session}/window/rect`, { width: 1100, height: 900 });
  } catch (error) {
    end();
    throw error;
  }
  const act = (type: string, actions: object[]): Promise<unknown> =>
    call(`${session}/actions`, { actions: [{ id: type, type, actions }] });
  const move = (point: Point): object => ({ type: 'pointerMove', duration: 0, ...point });
  return {
    open: (url) => call(`${session}/url`, { url }),
    read: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    trace: ([first, ...rest]) =>
      act('pointer', [
        move(first),
        { type: 'pointerDown', button: 0 },
        ...rest.map(move),
        { type: 'pointerUp', button: 0 },
      ]),
    press: (keys) =>
      act(
        'key',
        keys
          .map((key) => KEYS[key as keyof typeof KEYS] ?? key)
          .flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    picture: async () => Buffer.from(await call<string>(`${session}/screenshot`), 'base64'),
    close: () => call(session, undefined, 'DELETE').finally(end),
  };
}
