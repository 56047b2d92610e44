/**
 * Writes `data/packs.json` and `data/daily-pars.json`, or with `--only pairs`, `data/pair-pars.json`.
 * The puzzles and their grades come from the recipes and the simulated player alone; only lines and
 * pars come from the solver.
 * `docs/developers/puzzle-data.md` lists the options.
 * @module
 */
import { deepStrictEqual } from 'node:assert';
import { parseArgs } from 'node:util';
import { puzzleWithKey } from '../../src/engine/address';
import { formatMoves } from '../../src/engine/core/line';
import { addressOf } from '../../src/engine/core/puzzle';
import { seeded } from '../../src/engine/core/random';
import {
  PACK_IDS,
  type PackEntry,
  type PackFile,
  type PackId,
} from '../../src/engine/library/packs/schema';
import { isPegPuzzle } from './choice';
import { writeDailyPars } from './dailies';
import { readJson, writeJson } from './files';
import { choose, CHOOSING_ORDER, type Graded } from './grades';
import { writePairPars } from './pairs';
import { EXACT_WORK, type ParOptions, searchPar } from './pars';

const FILE = 'data/packs.json';
/** What `--only` calls the daily puzzles. */
const DAILIES = 'dailies';
/** What `--only` calls the tables of starts and finishes. Run it after the packs, which it reads. */
const PAIRS = 'pairs';

function metadataOf({ puzzle, picture, sign, grade }: Graded): Omit<PackEntry, 'moves'> {
  const id = seeded(puzzle.key)(36 ** 6).toString(36);
  return { id: id.padStart(6, '0'), address: addressOf(puzzle), picture, sign, grade };
}

function entryOf(each: Graded, saved: readonly PackEntry[], options: ParOptions): PackEntry {
  const { puzzle, line = [] } = each;
  const chosen = { moves: formatMoves(line) };
  if (!isPegPuzzle(puzzle)) return { ...metadataOf(each), ...chosen };
  const before = saved.find(({ address }) => address === addressOf(puzzle)) ?? chosen;
  return { ...metadataOf(each), ...searchPar(puzzle, before, options) };
}

function savedEntries(ids: readonly PackId[]): PackEntry[] {
  return readJson<PackFile>(FILE).flatMap(({ id, puzzles }) => (ids.includes(id) ? puzzles : []));
}

/** Chooses one pack, avoiding the patterns that the file has in the packs before it. */
function chooseOne(id: PackId): Graded[] {
  const earlier = savedEntries(CHOOSING_ORDER.slice(0, CHOOSING_ORDER.indexOf(id)));
  return choose(
    [id],
    earlier.map(({ address }) => puzzleWithKey(address)),
  );
}

function check(ids: readonly PackId[], chosen: readonly Graded[]): void {
  const file = readJson<PackFile>(FILE).filter(({ id }) => ids.includes(id));
  const outline = ({ id, address, picture, sign, grade }: Omit<PackEntry, 'moves'>): string =>
    [id, address, picture, sign, grade].join(' ');
  deepStrictEqual(
    file.map(({ id, puzzles }) => [id, puzzles.map(outline)]),
    ids.map((id) => [
      id,
      chosen
        .filter(({ pack }) => pack === id)
        .map(metadataOf)
        .map(outline),
    ]),
  );
}

function writePacks(
  ids: readonly PackId[],
  chosen: readonly Graded[],
  options: ParOptions,
): Promise<void> {
  const saved = savedEntries(PACK_IDS);
  const packs: PackFile = PACK_IDS.map((id) => ({
    id,
    puzzles: ids.includes(id)
      ? chosen.filter(({ pack }) => pack === id).map((each) => entryOf(each, saved, options))
      : savedEntries([id]),
  }));
  return writeJson(FILE, packs);
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      check: { type: 'boolean' },
      keep: { type: 'boolean' },
      again: { type: 'boolean' },
      work: { type: 'string' },
      only: { type: 'string' },
    },
  });
  const { only, keep, again } = values;
  const options = { keep, again, work: Number(values.work ?? EXACT_WORK) };
  if (only === DAILIES) return writeDailyPars(options);
  if (only === PAIRS) return writePairPars(options);
  const ids = PACK_IDS.filter((id) => id === (only ?? id));
  if (!ids.length)
    throw new Error(
      `There is no pack ${only}. Choose from ${[...PACK_IDS, DAILIES, PAIRS].join(', ')}.`,
    );
  const chosen = only ? chooseOne(ids[0]) : choose(CHOOSING_ORDER);
  if (values.check) return check(ids, chosen);
  await writePacks(ids, chosen, options);
  if (!only) await writeDailyPars(options);
}

void main();
