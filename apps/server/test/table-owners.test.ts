import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openTestDatabase } from '@pavilion/testing-database';
import { sql } from 'kysely';
import { migrations } from '../src/migrations';
import { readSource, type Source } from './table-owners/read-source';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** Its tables belong to the libraries that have them in their `Tables`. */
const SHARED_MIGRATIONS = 'libs/server/database/src/foundation-migrations.ts';
const WHOLE_DATABASE_BACKUP = 'libs/server/operations/src/backup/';
const READ_ANY = ['reports', 'risk'];

type File = Source & { path: string; library: string };

const fileOf = (path: string, text: string): File => ({
  ...readSource(text),
  path,
  library: path.split('/')[2] === 'src' ? 'the app' : path.split('/')[2]!,
});

const folders = [
  'apps/server/src',
  ...readdirSync(join(ROOT, 'libs/server')).map((library) => `libs/server/${library}/src`),
];
const files = folders
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map(
      (name) => `${folder}/${String(name).replaceAll('\\', '/')}`,
    ),
  )
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
  .map((path) => fileOf(path, readFileSync(join(ROOT, path), 'utf8')));

let tables: string[];
beforeAll(async () => {
  const database = await openTestDatabase(migrations);
  const { rows } = await sql<{ name: string }>`
    select table_name::text as name from information_schema.tables where table_schema = current_schema()`
    .execute(database.db)
    .finally(() => database.close());
  tables = rows.map(({ name }) => name);
});

const claimsOf = ({ path, declared, created }: File) =>
  path === SHARED_MIGRATIONS ? declared : [...declared, ...created];

const ownersOf = (table: string, among: File[]) => [
  ...new Set(among.filter((file) => claimsOf(file).includes(table)).map(({ library }) => library)),
];

const notOwnedOnce = (among: File[]) =>
  tables.flatMap((table) => {
    const owners = ownersOf(table, among);
    return owners.length === 1 ? [] : `${table} is owned by ${owners.join(' and ') || 'nobody'}`;
  });

const trespassesOf = ({ path, library, mentions }: File) =>
  mentions
    .filter(({ name }) => tables.includes(name) && !ownersOf(name, files).includes(library))
    .filter(
      ({ writes }) => !path.startsWith(WHOLE_DATABASE_BACKUP) && (writes || !READ_ANY.includes(library)),
    )
    .map(({ name }) => `${path} names ${name}`);

test('every table has exactly one owner, and no library types a table that does not exist', () => {
  expect(notOwnedOnce(files)).toEqual([]);
  expect(files.flatMap(({ declared }) => declared).filter((table) => !tables.includes(table))).toEqual([]);
});

test("no library names another's table, and the app names none", () => {
  expect(files.flatMap(trespassesOf)).toEqual([]);
});

describe('the check', () => {
  const [PROTECTION, REPORTS] = ['libs/server/protection/src/new.ts', 'libs/server/reports/src/new.ts'];

  it.each([
    [PROTECTION, 'sql`select sum(stake) from orders where id = ${id}`', 'orders'],
    [PROTECTION, 'sql`select 1 from sittings s, players p`', 'players'],
    [PROTECTION, 'sql`select 1 from ${given} as g, wallets`', 'wallets'],
    [PROTECTION, 'sql`${own} left join holds using (player_id)`', 'holds'],
    [PROTECTION, "sql.raw('SELECT * FROM postings')", 'postings'],
    [
      PROTECTION,
      "tablesOf(db).selectFrom('sittings').innerJoin('players as p', 'p.id', 'player_id')",
      'players',
    ],
    [PROTECTION, "db.selectFrom(['sittings', 'orders'])", 'orders'],
    [PROTECTION, "const TABLES = ['sportsbook_bets']", 'sportsbook_bets'],
    [PROTECTION, "const migration = { order: 9000, sql: 'alter table wallets add mood text' }", 'wallets'],
    [REPORTS, 'sql`update wallets set cash = 0`', 'wallets'],
    [REPORTS, 'sql`with gone as (delete from orders) select 1`', 'orders'],
    [REPORTS, "insertAll('postings', rows, columns)", 'postings'],
    ['apps/server/src/new.ts', 'sql`select id from brands`', 'brands'],
  ])('refuses in %s: %s', (path, text, table) => {
    expect(trespassesOf(fileOf(path, text))).toEqual([`${path} names ${table}`]);
  });

  it('refuses a table with two owners, or none', () => {
    expect(notOwnedOnce([...files, fileOf(PROTECTION, 'type Tables = { players: Player }')])).toEqual([
      'players is owned by identity and protection',
    ]);
    expect(notOwnedOnce(files.filter(({ library }) => library !== 'hedges'))).toEqual([
      'hedged_wagers is owned by nobody',
    ]);
  });
});
