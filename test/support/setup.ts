import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from '../../scripts/launch';

/** Makes the run's scratch folder, and builds the one file that the process tests start. */
export default function setup() {
  process.env.TEST_SCRATCH = scratchFolder();
  process.env.TEST_ARCHIVE = join(process.env.TEST_SCRATCH, 'pegs-and-tiles.cjs');
  const script = join(__dirname, '../../scripts/archive.ts');
  execFileSync(process.execPath, ['-r', 'ts-node/register', script, process.env.TEST_ARCHIVE]);
}
