import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../scripts/launch';
import { loadResources } from '../../src/resources';

/** Makes the run's scratch folder, and builds the server's resources into it. */
export default function setup() {
  process.env.TEST_SCRATCH = scratchFolder();
  writeFileSync(join(process.env.TEST_SCRATCH, 'resources.json'), JSON.stringify(loadResources()));
}
