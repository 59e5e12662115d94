import { readFile, rename, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { codeOf, UsageError } from '@pavilion/runtime';
import type { Command } from 'commander';
import { runTask } from './tasks/run-task';

async function exportTo(given: string, path: string): Promise<void> {
  const [id, file] = [given.trim().toLowerCase(), resolve(path)];
  const text = await runTask('exportBrand', id);
  try {
    await writeFile(`${file}.partial`, text);
    await rename(`${file}.partial`, file);
  } catch (error) {
    throw new UsageError(`Cannot write ${file} (${codeOf(error)}).`);
  }
  console.log(`Wrote ${id} to ${file}.`);
}

async function importFrom(path: string, options: { name?: string; draft?: true }): Promise<void> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new UsageError(`Cannot read ${resolve(path)} (${codeOf(error)}).`);
  });
  console.log(await runTask('importBrand', bytes.toString('base64'), options));
}

export function addBrandTransferCommands(brand: Command): void {
  brand
    .command('export <id> <file>')
    .description('write a brand, with its pictures, pages, texts and ways to pay, to one file')
    .action(exportTo);
  brand
    .command('import <file>')
    .description('take an exported brand in, and publish it if it is for play money')
    .option('--name <name>', 'make a copy under this name, without the domains')
    .option('--draft', 'do not publish it')
    .action(importFrom);
}
