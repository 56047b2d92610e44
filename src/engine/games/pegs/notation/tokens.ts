/**
 * Cuts typed text into the names of holes and what stands between them.
 * @module
 */
import { normalise } from '../../../core/text';

/** How a hole is reached from the one before: the peg lands on it, or passes over it. */
export type Connector = 'to' | 'over';

/** A piece of text that matters. A word that we do not know counts as a name. */
export interface Token {
  kind: Connector | 'name' | 'stop';
  text: string;
}

const WORDS = new Map<string, Token['kind'] | 'filler'>(
  (
    [
      ['to', 'to into onto land lands landed landing ends ended ending'],
      [
        'over',
        'over via across jumps jumped jumping hops hopped hopping leaps leapt leaped leaping',
      ],
      ['over', 'takes took taking capture captures captured capturing'],
      ['over', 'remove removes removed removing'],
      ['stop', 'and then next finally lastly'],
      ['filler', 'move moves jump hop step steps turn solution first second third last now'],
      ['filler', 'take it you we moved moving goes went leap'],
      ['filler', 'the peg pin marble tee hole space position spot number empty from in at on by'],
    ] as const
  ).flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind] as const)),
);

/** Whether a word is part of the prose around moves. */
export function isProse(word: string): boolean {
  return WORDS.has(word.toLowerCase());
}

// The patterns that look behind are made on demand, since Safari 15 would fail to load the script otherwise.

/** `(4, 2)`, `[4,2]`, `4,2` or `4:2`. */
const pairPattern = (): RegExp => /[([] ?\d+ ?[,;:]? ?(?<!\d)\d+ ?[)\]]|\d+[,:]\d+/;

const markPattern = (): RegExp =>
  new RegExp(
    [
      // Dashes and arrows, the x of `f4xd4`, the star of `19*17`, and the empty match in the middle of `f4d4`.
      /(?<to>[-=>→⟶➔➜➡⇒↦]+|(?<=[\d)] ?)(?:[x×]|to|(?<! )\*(?! ))(?= ?[a-z]?[\d(])|(?<=[a-z]\d\d?)(?=[a-z]\d))/,
      /(?<stop>[,;.:!/|)\]}])/,
      /(?<filler>```[a-z]*|[ ([{*•·‣◦▪●#'"`‘’“”])/,
    ]
      .map(({ source }) => source)
      .join('|'),
    'y',
  );

const NAME = /[a-z]\d+|\d+|\p{L}+|./suy;

/** `Step 3 - `, where the dash could be taken for a jump. */
const DASHED_MARKER = /\b(?:step|turn|move|jump) \d+ - (?=[a-z]{2}|[a-z]?\d+(?:[-→]| to | over ))/g;

/** A list's `a) `, `ii. ` or `2 - ` before a jump. */
const otherMarker = (): RegExp =>
  /(?<=^| )(?:(?:[a-z]|[ivx]{2,5})[.)] (?=[a-z]?\d)|\d{1,3} - (?=[a-z]?\d+[-→]))/g;

/** The colon of `From: 5, To: 17`. */
const labelColon = (): RegExp => /(?<=\b(?:from|over|to)):/g;

/** In a list with dashes for bullets, a dash after a space is a bullet, even on one long line. */
function withoutBullets(text: string): string {
  return /^(?:[a-z ]{1,30}: )?-/.test(text) ? text.replace(/(?<=^| )-(?![->])/g, '') : text;
}

/** A mark between two names, with its spaces. */
const joint = (): RegExp => /(?<=\d)( ?[-=>→⟶➔➜➡⇒↦*»]{1,3} ?| to )(?=[a-z]?\d)/;

/** Rewrites `19-17 >> 30-18` as `19-17; 30-18`. The first mark in the text is the one that joins holes. */
function withTurnsApart(text: string): string {
  const parts = text.split(joint());
  const isJump = (mark: number, name: number): boolean =>
    parts[mark] === parts[1] && /^[a-z]?\d+$/.test(parts[name]);
  return parts
    .map((part, at) =>
      at % 2 && part !== parts[1] && isJump(at - 2, at - 1) && isJump(at + 2, at + 1) ? '; ' : part,
    )
    .join('');
}

/** The tokens of a text. With `pairs`, two numbers together are one name. */
export function tokensOf(typed: string, pairs: boolean): Token[] {
  const unmarked = normalise(typed).replace(DASHED_MARKER, '').replace(otherMarker(), '; ');
  const text = withTurnsApart(withoutBullets(unmarked.replace(labelColon(), ' ')));
  const pair = new RegExp(pairPattern(), 'y');
  const marks = markPattern();
  const tokens: Token[] = [];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    at += found?.[0].length ?? 0;
    return found;
  };
  // An unknown word gets the text refused, so there is no need to read far past it.
  for (let unknown = 0; at < text.length && unknown < 3;) {
    const both = pairs ? take(pair) : null;
    const mark = both ? undefined : take(marks);
    if (mark?.groups?.filler) continue;
    if (mark) tokens.push({ kind: mark.groups?.stop ? 'stop' : 'to', text: mark[0] });
    if (mark?.[0]) continue;
    const [word] = (both ?? take(NAME)) as RegExpExecArray;
    const kind = WORDS.get(word) ?? 'name';
    if (kind === 'name' && !/\d/.test(word)) unknown++;
    if (kind !== 'filler') tokens.push({ kind, text: word });
  }
  return tokens;
}
