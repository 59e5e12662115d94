// What a row measures on. Each is ended or removed with the row.
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type CleanUps,
  createNode,
  type PavilionNode,
  type Postgres,
  runCommand,
  type Settings,
  startPostgres,
} from '@pavilion/stack';

export function scratchFolder(cleanUps: CleanUps, parent = tmpdir()): string {
  const folder = mkdtempSync(join(parent, 'pavilion-bench-'));
  // Chromium's helpers still write to its profile for a moment after it has ended.
  cleanUps.push(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

export async function scratchPostgres(cleanUps: CleanUps): Promise<Postgres> {
  const postgres = await startPostgres();
  cleanUps.push(postgres.remove);
  return postgres;
}

export async function startNode(
  cleanUps: CleanUps,
  settings: Settings,
  dist?: string,
): Promise<PavilionNode> {
  const node = await createNode(settings, [], { dist });
  cleanUps.push(() => node.stop('SIGKILL'));
  await node.start();
  return node;
}

/** Throws unless the books are right. Answers what the audit printed. */
export function auditBooks(settings: Settings): string {
  const { ok, output } = runCommand(settings, 'ledger', 'audit');
  if (!ok) throw new Error(`The audit says: ${output.slice(0, 1000)}`);
  return output;
}
