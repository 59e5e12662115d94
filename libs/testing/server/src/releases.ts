import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { type Database, openEmbedded, rowsOf } from '@pavilion/database';
import { createLogger } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import { migrations } from '../../../../apps/server/src/migrations';
import { DIST, ROOT } from './built';

/** What each release stored, which every later version must open. Files here are added, and never changed. */
export const RELEASES_FOLDER = join(ROOT, 'apps/server/test/releases');

export const storageFormat = () => ({
  // A new minor version of PGlite cannot open the folders of the last.
  pglite: /^\d+\.\d+/.exec(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).dependencies['@electric-sql/pglite'],
  )![0],
  migrations: Object.fromEntries(
    migrations.map(({ order, sql }) => [order, sha256(sql.replace(/\s+/g, ' '))]),
  ),
});

export interface Release {
  version: string;
  backup: string;
  /** DATA_DIR as the release left it. */
  packedFolder: string;
  format: ReturnType<typeof storageFormat>;
  madeAt: number;
  rows: Record<string, number>;
  /** A player with an authenticator and a round of mines, a Jet bet, a simulated match and a virtual race open. */
  midGame: Record<'username' | 'password' | 'secret' | 'serverSeedHash', string> &
    Record<'minesRoundId' | 'cash' | 'balance', number>;
  login: { username: string; password: string };
  /** The `data` of the player's GET requests, by path. */
  replies: Record<string, any>;
  /** The SHA-256 of each of the player's uploads, by id. */
  uploads: Record<string, string>;
  localStorage: Record<string, string>;
}

export const releases = (): Release[] =>
  readdirSync(RELEASES_FOLDER)
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({
      ...JSON.parse(readFileSync(join(RELEASES_FOLDER, name), 'utf8')),
      backup: join(RELEASES_FOLDER, name.replace(/json$/, 'gz')),
      packedFolder: join(RELEASES_FOLDER, name.replace(/json$/, 'tar.br')),
    }));

export const openFolder = (folder: string) =>
  openEmbedded(folder, pathToFileURL(join(DIST, 'server/embedded-worker.js')), createLogger('error'));

export function packFolder(folder: string, file: string) {
  const tar = execFileSync('tar', ['-cf', '-', '--owner=0', '--group=0', '-C', folder, '.'], {
    maxBuffer: 2 ** 30,
  });
  // The widest window finds that PostgreSQL's three databases are nearly the same.
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(file, brotliCompressSync(tar, { params }));
}

export const unpackFolder = (file: string, folder: string) =>
  execFileSync('tar', ['-xf', '-', '-C', folder], { input: brotliDecompressSync(readFileSync(file)) });

export async function rowCounts({ db }: Database) {
  const counts: Record<string, number> = {};
  const tables = sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = 'public' order by 1`;
  for (const { name } of await rowsOf(db, tables))
    counts[name] = (
      await rowsOf(db, sql<{ n: number }>`select count(*)::int as n from ${sql.id(name)}`)
    )[0]!.n;
  return counts;
}
