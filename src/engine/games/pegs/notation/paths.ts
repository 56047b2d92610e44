/**
 * Groups the names in typed text into paths, without yet knowing which holes they mean.
 * @module
 */
import { tokensOf, type Connector, type Token } from './tokens';

/** Names that belong together, such as `33-31-23` or `5 over 10 to 17`. */
export interface Path {
  /** An empty name stands for one that is missing, as in `19-`. */
  names: string[];
  /** How each name is reached from the one before. The first entry means nothing. */
  links: Connector[];
  /** Only spaces and commas join the names, so they may be several jumps: `6 3 1, 4 5 6`. */
  loose: boolean;
  /** The punctuation straight after it. */
  closer?: string;
}

function join(tokens: readonly Token[]): Path[] {
  const paths: Path[] = [];
  let link: Connector | undefined;
  const add = (name: string): void => {
    if (!link || !paths.length) paths.push({ names: link ? [''] : [], links: [], loose: true });
    const path = paths[paths.length - 1];
    path.links[path.names.length] = link ?? 'to';
    path.names.push(name);
    path.loose = !link;
    link = undefined;
  };
  tokens.forEach(({ kind, text }, index) => {
    const before = tokens[index - 1]?.kind;
    if (kind === 'name') add(text);
    else if (kind !== 'stop') link = kind;
    else if (before === 'name') paths[paths.length - 1].closer = text;
    else if (link === 'to') add('');
  });
  if (link) add('');
  return paths;
}

/** The paths of a text, without the numbers of a numbered list. */
export function pathsOf(text: string, pairs: boolean): Path[] {
  const joined = join(tokensOf(text, pairs));
  const paths: Path[] = [];
  let marker: Path | undefined;
  let open: Path | undefined;
  joined.forEach((path, index) => {
    const next = joined[index + 1];
    const [name] = path.names;
    const closer = path.closer ?? '';
    const isLone = path.loose && /\d/.test(name);
    if (isLone && next && /^\d+$/.test(name)) {
      const isNext = Number(name) === Number(marker?.names[0] ?? 0) + 1;
      // The `1)` in `(6, 3, 1)` looks like a list's marker. Inside a jump, it is a marker only
      // if it has the next number of the list.
      const isMarked = /[.:)\]]/.test(closer) && (!open || (isNext && closer === marker?.closer));
      if (isMarked || (isNext && !open && !next.loose)) {
        [marker, open] = [path, undefined];
        return;
      }
    }
    if (isLone && open) {
      open.names.push(name);
      open.links.push('to');
    } else {
      paths.push(path);
      open = isLone ? path : undefined;
    }
    if (open && open.names.length > 1 && /[.;/)\]]/.test(closer)) open = undefined;
  });
  return paths;
}
