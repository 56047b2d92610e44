/**
 * The program of the thread that draws pictures. No other thread loads resvg.
 *
 * @module
 */
import { parentPort, workerData } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { puzzleWithKey } from '../engine/address';
import { lowerPriority } from '../priority';
import type { Job, Reply } from '../solving/jobs';
import { cardSvg, pictureSvg } from '../views/board/picture';
import { Views } from '../views/views';
import type { PainterData } from './painter';

const { niceness, templates, rasteriser } = workerData as PainterData;
const views = new Views({ templates, messages: {} }, {}, '');
let loading: Promise<void> | undefined;

if (niceness) lowerPriority(niceness);

async function toPng(svg: string): Promise<Uint8Array> {
  await (loading ??= initWasm(gunzipSync(Buffer.from(rasteriser, 'base64'))));
  const tree = new Resvg(svg);
  const image = tree.render();
  const png = image.asPng();
  // The garbage collector does not see how much WebAssembly memory these hold.
  image.free();
  tree.free();
  return png;
}

parentPort?.on('message', async ({ input: { key, position, format } }: Job<'draw'>) => {
  const began = performance.now();
  const puzzle = puzzleWithKey(key);
  const value =
    format === 'png'
      ? await toPng(cardSvg(views, puzzle, position))
      : new TextEncoder().encode(pictureSvg(views, puzzle, position));
  const ms = performance.now() - began;
  parentPort?.postMessage({ value, stopped: false, ms } satisfies Reply<'draw'>);
});
