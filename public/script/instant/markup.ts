/**
 * Splits what the templates write into its nodes, which is quicker than having the browser parse it.
 * It is no general parser: it needs every end tag and double quotes, and a `<` in a text or a `>` in
 * an attribute's value must be escaped.
 */

/** The source of one element or text. */
export interface Markup {
  /** The element's name, or nothing for a text. */
  name?: string;
  /** What follows the name in the element's start tag. */
  attributes: string;
  html: string;
  children: Markup[];
}

const TOKEN = /<(\/?)(\w+)([^>]*)>|[^<]+/g;
const ATTRIBUTE = /([\w:-]+)(?:="([^"]*)")?/g;
const HAS_NO_END_TAG = /^(input|img|br|wbr|hr)$/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** The text that escaped text stands for. */
export function unescaped(text: string): string {
  return text.replace(/&(?:#(\d+)|(\w+));/g, (whole, code, name) =>
    code ? String.fromCodePoint(code) : (ENTITIES[name] ?? whole),
  );
}

export function attributesOf({ attributes }: Markup): Map<string, string> {
  const found = new Map<string, string>();
  for (const [, name, value = ''] of attributes.matchAll(ATTRIBUTE))
    found.set(name, unescaped(value));
  return found;
}

/** The nodes at the top of some HTML. */
export function splitHtml(html: string): Markup[] {
  const tokens = new RegExp(TOKEN);
  function readToEndTag(): Markup[] {
    const nodes: Markup[] = [];
    for (let token; (token = tokens.exec(html)) && !token[1];) {
      const { 2: name, 3: attributes = '', index } = token;
      const isLeaf = !name || HAS_NO_END_TAG.test(name) || attributes.endsWith('/');
      const children = isLeaf ? [] : readToEndTag();
      nodes.push({ name, attributes, children, html: html.slice(index, tokens.lastIndex) });
    }
    return nodes;
  }
  return readToEndTag();
}
