/**
 * Parses an uploaded file's JSON, unless that would take far more memory than any export does.
 * `JSON.parse` cannot be stopped, and brackets alone can make it take 60 times a file's size.
 *
 * @module
 */

/** No export that fits in a file comes up to any of these. */
const MAX_DEPTH = 16;
const MAX_CONTAINERS = 700_000;
const MAX_COMMAS = 1_500_000;

/** V8 keeps a hidden class for each different sequence of field names that it meets. */
const MAX_SHAPES = 2000;

function isWithinLimits(text: string): boolean {
  const shapes = new Map<string, number>();
  /** For each open list or object, the number of its shape so far. */
  const open: number[] = [];
  let containers = 0;
  let commas = 0;
  let stringStart = 0;
  let stringEnd = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      stringStart = ++at;
      while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
      stringEnd = at;
    } else if (char === ':') {
      const shape = `${open.pop()} ${text.slice(stringStart, stringEnd)}`;
      open.push(shapes.get(shape) ?? shapes.set(shape, shapes.size + 1).size);
      stringStart = stringEnd;
    } else if (char === '[' || char === '{') {
      containers++;
      open.push(0);
    } else if (char === ']' || char === '}') open.pop();
    else if (char === ',') commas++;
    if (open.length > MAX_DEPTH || shapes.size > MAX_SHAPES) return false;
  }
  return containers <= MAX_CONTAINERS && commas <= MAX_COMMAS;
}

/** The JSON's value, or `undefined` if it is not JSON or is past the limits. */
export function parseSafely(text: string): Record<string, unknown> | null | undefined {
  try {
    return isWithinLimits(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
