/**
 * The static files. Each path holds a hash of the content, so a file can be cached for good.
 * @module
 */
import { createHash } from 'node:crypto';
import { shortHash } from '../engine/core/random';
import { defaultPuzzle } from '../engine/games';
import { GAME_NAMES } from '../engine/games/names';
import type { Resources } from '../resources';
import { boardStyle } from './board/style';
import { viewOf } from './games';

/** The static files, ready to serve. */
export interface Assets {
  /** Each file's path, by its plain name such as `icon.svg`. */
  paths: Record<string, string>;
  /** Each file's content, by its path. A board's own files are not here, but drawn on request. */
  contents: Map<string, Buffer>;
  /** A hash of all of them. */
  release: string;
}

function hashedPath(name: string, content: string | Buffer): string {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 10);
  return `/static/${name.replace('.', `.${hash}.`)}`;
}

/** Gives every static file its path. */
export function createAssets({ templates, files, images }: Resources): Assets {
  const assets: Omit<Assets, 'release'> = { paths: {}, contents: new Map() };
  const add = (name: string, content: Buffer): void => {
    assets.paths[name] = hashedPath(name, content);
    assets.contents.set(assets.paths[name], content);
  };
  for (const [name, text] of Object.entries(files)) add(name, Buffer.from(text));
  for (const [name, data] of Object.entries(images)) add(name, Buffer.from(data, 'base64'));

  // The output for each game's default board is hashed, as the version of all boards.
  const styles = GAME_NAMES.map(defaultPuzzle).map((puzzle) =>
    boardStyle(viewOf(puzzle).frame(puzzle), ''),
  );
  const version = templates['parts/wood'] + styles.join();
  for (const name of ['board.css', 'wood.svg']) assets.paths[name] = hashedPath(name, version);
  return { ...assets, release: shortHash(Object.values(assets.paths).join()) };
}
