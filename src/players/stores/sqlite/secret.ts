/**
 * The generated secret that signs cookies.
 * @module
 */
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'node-sqlite3-wasm';
import type { Logger } from 'pino';

/** The secret in a data folder, if it has one. */
export function readSecret(folder: string): string | undefined {
  const file = join(folder, 'secret');
  return (existsSync(file) && readFileSync(file, 'utf8').trim()) || undefined;
}

/** Puts the secret into a backup, so that one file is all there is to keep. */
export function addSecretToBackup(backup: Database, secret: string): void {
  backup.run("INSERT OR REPLACE INTO server VALUES ('secret', ?)", [secret]);
}

/** The secret inside a restored backup, or else the folder's own, or else a new one. Lock the folder first. */
export function loadSecret(folder: string, db: Database, log: Logger): string {
  const [restored] = db.all("SELECT value FROM server WHERE name = 'secret'");
  const kept = readSecret(folder);
  if (kept && !restored) return kept;
  if (!restored && db.all('SELECT 1 FROM sessions LIMIT 1').length) {
    log.warn(
      'A new secret was made beside saved games, so no cookie opens them. ' +
        'Put the old secret file back, or set SESSION_SECRET as it was, and restart',
    );
  }
  const secret = restored ? String(restored.value) : randomBytes(32).toString('base64url');
  writeFileSync(join(folder, 'secret'), `${secret}\n`, { mode: 0o600, flush: true });
  db.run("DELETE FROM server WHERE name = 'secret'");
  return secret;
}
