import fc from 'fast-check';
import { puzzleAt } from '../../src/engine/address';
import { LATTICES } from '../../src/engine/games/pegs/board/board';
import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { editorQuery, parseDraft, parseEditor } from '../../src/engine/games/pegs/editor/address';
import { puzzleOfDraft } from '../../src/engine/games/pegs/editor/draft';
import { EDITS } from '../../src/engine/games/pegs/editor/edit';
import { MIRRORS, TOOLS } from '../../src/engine/games/pegs/editor/paint';
import { SEEDED } from '../support/fixtures';

function editorAt(query) {
  const params = Object.fromEntries(new URLSearchParams(query));
  return parseEditor(parseDraft(params).value, params).value;
}

test.each(BOARDS.map(({ name }) => name))(
  'a puzzle on the %s board is the same as a draft',
  (name) => {
    const query = `board=${name}&pegs=1,2,5&finish=3`;
    expect(puzzleOfDraft(editorAt(query).draft).key).toBe(puzzleAt(`pegs?${query}`).key);
  },
);

test('after any edits the address holds the whole editor, and undo takes back the last', () => {
  const field = (name, values) => fc.tuple(fc.constant(name), values);
  const list = (max) =>
    fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 4 }).map(String);
  const edit = fc.oneof(
    field('spot', list(100)),
    field('cell', list(12)),
    field('finish', list(12)),
    field('tool', fc.constantFrom(...TOOLS)),
    field('mirror', fc.constantFrom(...MIRRORS)),
    field('lattice', fc.constantFrom(...LATTICES)),
    field('action', fc.constantFrom('clear', 'fill', 'grow', 'fit')),
  );
  const starts = fc.constantFrom('shape=', ...BOARDS.map(({ name }) => `board=${name}`));
  const property = fc.property(
    starts,
    fc.array(edit, { maxLength: 20, size: 'max' }),
    (start, edits) => {
      let editor = editorAt(start);
      for (const [name, value] of edits) {
        const next = EDITS[name](editor, value).value?.editor ?? editor;
        expect(editorAt(editorQuery(next))).toEqual(next);
        const undone =
          next.undoHistory === editor.undoHistory ? next : EDITS.action(next, 'undo').value.editor;
        expect(undone.draft).toEqual(editor.draft);
        editor = next;
      }
    },
  );
  fc.assert(property, SEEDED);
});
