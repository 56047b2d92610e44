/**
 * Draws HTML over an element's content, as htmx's morph does, but passes over each node whose source
 * is the same as last time. It keeps nodes in their order, and leaves anything harder to the morph.
 */

import { htmx } from '../htmx';
import { attributesOf, type Markup, splitHtml, unescaped } from './markup';

type Edit = () => void;

const EVERY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

/** Whether a morph leaves this attribute alone. */
const isIgnored = (name: string | null): boolean => htmx.config.morphIgnore.includes(name ?? '');

/** Whether a node can be edited into this markup. An element with another id has to be replaced. */
function matches(node: Node, { name, attributes }: Markup): boolean {
  if (!(node instanceof Element)) return !name;
  return node.localName === name && node.id === (/\sid="([^"]*)/.exec(attributes)?.[1] ?? '');
}

/** Whether a node holds neither the focus nor anything that htmx has set up. */
function isRemovable(node: Node): boolean {
  const held = ':focus,[data-htmx-powered]';
  return !(node instanceof Element && (node.matches(held) || node.querySelector(held)));
}

export class Patcher {
  /** The source that each node was last drawn from, unless something else has changed it since. */
  private readonly sources = new WeakMap<Node, string>();
  private readonly observer = new MutationObserver((changes) => this.forget(changes));

  constructor(private readonly root: Element) {}

  /**
   * Draws `html`, and sends the events of an htmx swap with this `ctx`.
   * @returns false, with nothing changed, if the morph is needed.
   */
  draw(html: string, ctx: object): boolean {
    const { root, observer } = this;
    this.forget(observer.takeRecords());
    const edits: Edit[] = [];
    // The quiz's answer box needs the focus after each draw, which only htmx's swap gives it.
    if (html.includes(' autofocus') || !this.planChildren(root, splitHtml(html), edits))
      return false;
    htmx.trigger(root, 'htmx:before:swap', { ctx });
    observer.disconnect();
    for (const edit of edits) edit();
    observer.observe(root, EVERY_CHANGE);
    htmx.trigger(root, 'htmx:after:swap', { ctx });
    return true;
  }

  private forget(changes: MutationRecord[]): void {
    for (const { target, attributeName } of changes) {
      if (isIgnored(attributeName)) continue;
      for (let node: Node | null = target; node; node = node.parentNode) this.sources.delete(node);
    }
  }

  /** Adds the edits that turn a node into this markup, and says whether they are enough. */
  private plan(node: Node, markup: Markup, edits: Edit[]): boolean {
    edits.push(() => this.sources.set(node, markup.html));
    if (!(node instanceof Element)) {
      const text = unescaped(markup.html);
      if (node.nodeValue !== text) edits.push(() => (node.nodeValue = text));
      return true;
    }
    if (node.hasAttribute('hx-morph-skip')) return true;
    const wanted = attributesOf(markup);
    for (const name of new Set([...wanted.keys(), ...node.getAttributeNames()])) {
      const value = wanted.get(name) ?? null;
      if (value === node.getAttribute(name) || isIgnored(name)) continue;
      if (name.startsWith('hx-')) return false;
      edits.push(() =>
        value === null ? node.removeAttribute(name) : node.setAttribute(name, value),
      );
    }
    return this.planChildren(node, markup.children, edits);
  }

  /** The same for an element's content. From the first child that does not match, all are replaced. */
  private planChildren(parent: Element, children: Markup[], edits: Edit[]): boolean {
    let node = parent.firstChild;
    let at = 0;
    for (; node && at < children.length; node = node.nextSibling, at++) {
      if (this.sources.get(node) === children[at].html) continue;
      if (!matches(node, children[at])) break;
      if (!this.plan(node, children[at], edits)) return false;
    }
    for (; node; node = node.nextSibling) {
      if (!isRemovable(node)) return false;
      edits.push(node.remove.bind(node));
    }
    const added = children.slice(at).reduce((text, { html }) => text + html, '');
    if (added) edits.push(() => parent.insertAdjacentHTML('beforeend', added));
    return !/\shx-/.test(added);
  }
}
