/**
 * The program of the thread that draws pictures. No other thread loads resvg.
 * @module
 */
import { workerData } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { puzzleWithKey } from '../engine/address';
import type { Position } from '../engine/core/rules';
import type { Resources } from '../resources';
import { serveJobs } from '../threads/serve';
import { cardSvg, pictureSvg } from '../views/board/picture';
import { Views } from '../views/views';

type Input = { key: string; position: Position };

const { templates, rasteriser }: Pick<Resources, 'templates' | 'rasteriser'> = workerData.data;
const views = new Views({ templates, messages: {} }, {}, '');
let loading: Promise<void> | undefined;

function svg({ key, position }: Input): Uint8Array {
  return new TextEncoder().encode(pictureSvg(views, puzzleWithKey(key), position));
}

async function png({ key, position }: Input): Promise<Uint8Array> {
  await (loading ??= initWasm(gunzipSync(Buffer.from(rasteriser, 'base64'))));
  const tree = new Resvg(cardSvg(views, puzzleWithKey(key), position));
  const image = tree.render();
  const bytes = image.asPng();
  // The garbage collector does not see how much WebAssembly memory these hold.
  image.free();
  tree.free();
  return bytes;
}

serveJobs({ svg, png });
