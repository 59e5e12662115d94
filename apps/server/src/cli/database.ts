import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createLogger, UsageError } from '@pavilion/runtime';
import { addVaultTask } from '@pavilion/vault';
import type { Command } from 'commander';
import { resetClock } from '../reset-clock';
import { keyBeside } from '../secrets/backup-key';
import { restoreBackup } from '../secrets/backups';
import { abandonKey } from '../secrets/keys';
import { readSettings } from '../settings';
import { COMMAND } from './command-name';
import { openDatabase, withDatabase } from './open-database';
import { runTask } from './tasks/run-task';

const RETIREMENT =
  'The next start replaces every live seed, hash chain and simulated match, and refunds what was open on them.';

async function exportTo(given: string): Promise<void> {
  const file = resolve(given);
  const { tables, rows, key, hasPlainSecrets } = await runTask('exportDatabase', file);
  if (!existsSync(file))
    throw new UsageError(
      `The running server wrote ${file} where this command cannot see it. Name a folder that both share.`,
    );
  console.log(`Wrote ${rows} rows of ${tables} tables to ${file}.`);
  console.log(
    key === 'beside'
      ? `Its key is in ${keyBeside(file)}. Store the two apart, and put them side by side to import.`
      : "The database's key is not in it, and its documents open only with that key.",
  );
  if (hasPlainSecrets)
    console.log('Its live seeds could not be sealed without that key. Set ENCRYPTION_KEY and export again.');
}

async function importFrom(given: string): Promise<void> {
  const [file, settings] = [resolve(given), readSettings(process.env)];
  const database = await openDatabase(settings, createLogger(settings.LOG_LEVEL));
  const { tables, rows, key } = await restoreBackup(database, settings, file).finally(() => database.close());
  console.log(`Restored ${rows} rows of ${tables} tables. Check them with "ledger audit".\n${RETIREMENT}`);
  if (key === 'beside') console.log(`To start, set ENCRYPTION_KEY to the key in ${keyBeside(file)}.`);
  if (key === 'missing')
    console.log(
      `Its key is neither in ${keyBeside(file)} nor in ENCRYPTION_KEY. To start, set ENCRYPTION_KEY to that key or, if it is lost for good, run: ${COMMAND} db abandon-key`,
    );
}

async function retireSeeds(): Promise<void> {
  await withDatabase(({ db }) => addVaultTask(db, 'retire'));
  console.log(RETIREMENT);
}

async function abandon({ yes }: { yes?: true }): Promise<void> {
  if (!yes)
    throw new UsageError(
      "Without the key, every balance and bet is kept, but players' documents, payment details and authenticators cannot be read, and open casino rounds and bets on simulated matches are refunded. To go on, stop every node and add --yes.",
    );
  await withDatabase((database) => abandonKey(database, readSettings(process.env)));
  console.log(`The database now starts with a new key.\n${RETIREMENT}`);
}

async function putClockBack(): Promise<void> {
  const seconds = Math.round((await withDatabase(resetClock)) / 1000);
  console.log(`Pavilion's time goes back by ${seconds} s, to the host's.\n${RETIREMENT}`);
}

export async function ledgerAudit(): Promise<void> {
  const { wallets, postings, holds, problems } = await runTask('auditBooks');
  console.log(`Checked ${wallets} wallets, ${postings} postings and ${holds} holds.`);
  for (const problem of problems) console.log(`  ${problem}`);
  if (problems.length > 0) throw new UsageError(`The books do not balance: ${problems.length} found wrong.`);
  console.log('Every balance and hold is right.');
}

export function addDatabaseCommands(program: Command): void {
  const db = program.command('db').description('back up, restore or move the database');
  db.command('export <file>')
    .description('write everything, uploads included, to one file, and a generated key to FILE.key')
    .action(exportTo);
  db.command('import <file>').description('fill an empty database from such a file').action(importFrom);
  db.command('retire-seeds')
    .description('after a restore by other means, and before any node starts: replace every live seed')
    .action(retireSeeds);
  db.command('abandon-key')
    .description('let a database whose key is lost start again, with its books but not its documents')
    .option('--yes', 'go on')
    .action(abandon);
  db.command('reset-clock')
    .description("go back to the host's time, after its clock was set ahead by mistake")
    .action(putClockBack);
}
