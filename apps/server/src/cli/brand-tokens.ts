import type { BrandDefinition } from '@pavilion/contract';
import { UsageError } from '@pavilion/runtime';
import { designTokens, THEME_MODES, type ThemeMode } from '@pavilion/theme';
import { type Command, InvalidArgumentError } from 'commander';
import { readSettings } from '../settings';
import { isFirstStart } from './open-database';
import { builtDefinitions } from './tasks/brand-tasks';
import { runTask } from './tasks/run-task';

/** The stored ones come first. A brand app needs no database. */
async function knownBrands(): Promise<BrandDefinition[]> {
  const stored = isFirstStart(readSettings(process.env)) ? [] : await runTask('storedBrands');
  return [...stored, ...builtDefinitions()];
}

async function printTokens(given: string, { theme }: { theme: ThemeMode }): Promise<void> {
  const id = given.trim().toLowerCase();
  const brands = await knownBrands();
  const brand = brands.find((candidate) => candidate.id === id);
  if (!brand) {
    const ids = new Set(brands.map((known) => known.id));
    throw new UsageError(`There is no brand ${JSON.stringify(given)}. There are: ${[...ids].join(', ')}.`);
  }
  console.log(JSON.stringify(designTokens(brand, theme), null, 2));
}

function themeMode(text: string): ThemeMode {
  const mode = THEME_MODES.find((candidate) => candidate === text.trim().toLowerCase());
  if (!mode) throw new InvalidArgumentError('Give dark or light.');
  return mode;
}

export function addBrandTokensCommand(brand: Command): void {
  brand
    .command('tokens <id>')
    .description('print a brand’s tokens in the Design Tokens format 2025.10')
    .option('--theme <dark|light>', 'which of its two themes', themeMode, 'dark')
    .action(printTokens);
}
