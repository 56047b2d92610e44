/** A page object: the player's actions, for any browser driver. */
import { deepEqual } from 'node:assert/strict';
import type { Point } from '../../src/engine/core/rules';
import { eventually, type Driver } from './drivers';

const ERROR_COLLECTOR = `(() => {
  window.pageErrors = [];
  addEventListener('error', ({ message }) => pageErrors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => pageErrors.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => pageErrors.push(event.violatedDirective));
  console.error = (...words) => pageErrors.push(words.join(' '));
})()`;

/** The selector of a cell. */
export const cell = (number: number): string => `#board [data-cell="${number}"]`;

/** The selector of a button, by its value. */
export const button = (value: string): string => `button[value=${value}]`;

const find = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;

/** A browser window that shows the app. */
export class Page {
  constructor(
    readonly driver: Driver,
    private readonly origin: string,
  ) {}

  /** Opens an address of the app, and watches it for errors. */
  async open(path: string): Promise<void> {
    // A driver can return while the former page still shows, so that page is marked first.
    await this.driver.read('window.isFormer = true');
    await this.driver.open(new URL(path, this.origin).href);
    await eventually(`${path} has loaded`, () =>
      this.driver.read(`!window.isFormer && document.readyState === 'complete'`),
    );
    await this.driver.read(ERROR_COLLECTOR);
  }

  /** Evaluates an expression in the page, with `it` bound to the selected element. */
  read<T>(selector: string, expression: string): Promise<T> {
    return this.driver.read(`((it) => ${expression})(${find(selector)})`);
  }

  /** Waits until the selected element exists and contains `text`. */
  shows(selector: string, text: string = ''): Promise<void> {
    const check = `it.textContent.includes(${JSON.stringify(text)})`;
    return eventually(`${selector} shows “${text}”`, () => this.read(selector, check));
  }

  private centreOf(selector: string): Promise<Point> {
    return this.read(
      selector,
      `{
        if (!it.matches('summary')) it.closest('details')?.setAttribute('open', '');
        it.scrollIntoView({ block: 'nearest', behavior: 'instant' });
        const { x, y, width, height } = it.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }`,
    );
  }

  /** Clicks each of the elements with the mouse. */
  async click(...selectors: string[]): Promise<void> {
    for (const selector of selectors) await this.driver.trace([await this.centreOf(selector)]);
  }

  /** Drags from one cell to another. */
  async drag(from: number, to: number): Promise<void> {
    const start = await this.centreOf(cell(from));
    const end = await this.centreOf(cell(to));
    const along = (share: number): Point => ({
      x: Math.round(start.x + share * (end.x - start.x)),
      y: Math.round(start.y + share * (end.y - start.y)),
    });
    await this.driver.trace([0, 0.25, 0.5, 0.75, 1].map(along));
  }

  /** Types moves into their box, and sends them. */
  async type(moves: string): Promise<void> {
    await this.click('input[name=move]');
    await this.driver.press([...moves, 'Enter']);
  }

  /** Fails if the page had an error or is too wide, or if it was loaded again since `open`. */
  async check(): Promise<void> {
    const errors = 'window.pageErrors ?? [`${location.href} was loaded again`]';
    deepEqual(await this.driver.read(`[...new Set(${errors})]`), []);
    deepEqual(await this.read('html', 'Math.max(0, it.scrollWidth - it.clientWidth)'), 0);
  }
}
