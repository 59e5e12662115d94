import { UsageError } from '@pavilion/runtime';
import { auditBooks } from '../audit';
import { withDatabase } from './open-database';

export async function ledgerAudit(): Promise<void> {
  const { wallets, postings, holds, problems } = await withDatabase(auditBooks);
  console.log(`Checked ${wallets} wallets, ${postings} postings and ${holds} holds.`);
  for (const problem of problems) console.log(`  ${problem}`);
  if (problems.length > 0) throw new UsageError(`The books do not balance: ${problems.length} found wrong.`);
  console.log('Every balance and hold is right.');
}
