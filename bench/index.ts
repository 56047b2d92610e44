/** Measures every published figure. `npm run bench -- solver clicks` runs only those parts. */
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { scratchFolder } from '../scripts/launch';
import { benchBusy } from './busy';
import { benchClicks } from './clicks';
import { benchCoach } from './coach';
import { benchGroups } from './groups';
import { benchImports, benchPages } from './imports';
import { benchKills } from './kills';
import { benchLevels } from './levels';
import { benchMemory, benchShapes } from './memory';
import { benchNext } from './next';
import { benchReviews } from './reviews';
import { benchRoutes } from './routes';
import { benchSizes } from './sizes';
import { benchOpen, benchSolver } from './solver';
import { benchTaps } from './taps';
import { benchYear } from './year';

const PARTS: Record<string, (scratch: string) => void | Promise<void>> = {
  clicks: benchClicks,
  taps: benchTaps,
  busy: benchBusy,
  imports: benchImports,
  pages: benchPages,
  routes: benchRoutes,
  groups: benchGroups,
  year: benchYear,
  kills: benchKills,
  sizes: benchSizes,
  coach: benchCoach,
  reviews: benchReviews,
  memory: benchMemory,
  shapes: benchShapes,
  solver: benchSolver,
  open: benchOpen,
  levels: benchLevels,
  next: benchNext,
};

async function main(): Promise<void> {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown) throw new Error(`There is no part ${unknown}: choose from ${Object.keys(PARTS)}`);
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  const scratch = scratchFolder();
  try {
    for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name](scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main();
