/** Writes data/central-counts.bin, or the file given, from the table in data/central.bin. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unpackTable } from '../src/engine/games/pegs/solver/central';
import { packCentralCounts } from '../src/engine/games/pegs/solver/central-counts';

const data = join(__dirname, '../data');
const packed = packCentralCounts(unpackTable(readFileSync(join(data, 'central.bin'))));
writeFileSync(process.argv[2] ?? join(data, 'central-counts.bin'), packed);
console.log(`${packed.length} bytes of counts`);
