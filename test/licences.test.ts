import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { licenceNotices, noticeOf } from '../scripts/licences';
import { folder } from './support/server';

test.each(['redis', '@redis/client', '@redis/json'])(
  '%s is shipped with its licence text',
  (name) => {
    expect(noticeOf(join(__dirname, '../node_modules', name))).toMatch(
      /Copyright.*Redis[^]+Permission is hereby/,
    );
  },
);

test('every crate that resvg’s WebAssembly names has a licence text', () => {
  const wasm = readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm'), 'latin1');
  const paths = wasm.matchAll(
    /(?:index\.crates\.io-\w+|rust\/deps)\/([\w-]+)-\d+\.|\/crates\/([\w-]+)\/src/g,
  );
  const crates = [...new Set([...paths].map(([, published, fromGit]) => published ?? fromGit))];
  const lists = licenceNotices([]).match(/Crates: [^:]+/g);
  const covered = lists.join(' ').split(/[\s,]+/);
  expect(crates).toContain('tiny-skia');
  expect(crates.filter((crate) => !covered.includes(crate))).toEqual([]);
});

test('a package without a licence text stops the build', () => {
  const dir = folder();
  writeFileSync(join(dir, 'package.json'), '{ "name": "bare" }');
  expect(() => noticeOf(dir)).toThrow('bare has no licence text');
});
