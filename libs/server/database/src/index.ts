export { type Database, rowsOf } from './database';
export { databaseOnPglite, openEmbedded } from './embedded';
export { isDatabaseUnavailable, isStorageFull } from './failures';
export { foundationMigrations } from './foundation-migrations';
export { migrate, type Migration } from './migrate';
export { openPostgres } from './postgres';
export type { Db } from './statements';
export type { Transaction } from './transaction';
export { assignmentsOf, type Columns, insertAll, unnest } from './unnest';
