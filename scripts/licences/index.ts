/** The licence texts of the bundled packages, which must be distributed with their code. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const ROOT = join(__dirname, '../..');

/** The file in this folder for each package that is published without a licence file. */
const OWN_COPIES: [packages: RegExp, file: string][] = [
  [/^(redis|@redis\/.+)$/, 'redis.txt'],
  [/^cookie-signature$/, 'cookie-signature.txt'],
  [/^@resvg\/resvg-wasm$/, 'resvg.txt'],
];

/** A package's name and licence text. Throws if there is no text, so that none is shipped without. */
export function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const included = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const copy = OWN_COPIES.find(([packages]) => packages.test(name))?.[1];
  const file = included ? join(folder, included) : copy && join(__dirname, copy);
  if (!file) throw new Error(`${name} has no licence text. Add it to scripts/licences.`);
  return `${name} ${version} (${license})\n${readFileSync(file, 'utf8')}`;
}

/** The notices of this project and of the packages that these bundled files are in, as comments. */
export function licenceNotices(inputs: string[]): string {
  const folders = inputs.flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  // These packages are part of the resources, so the bundler does not list them.
  const embedded = ['node_modules/htmx.org', dirname(require.resolve('@resvg/resvg-wasm'))];
  const texts = ['.', ...embedded, ...new Set(folders)].map((each) =>
    noticeOf(resolve(ROOT, each)),
  );
  return texts.join('\n').replace(/^/gm, '// ');
}
