import { fileURLToPath } from 'node:url';
import { storedDefinitions } from '@pavilion/brands';
import type { BrandDefinition } from '@pavilion/contract';
import { UsageError } from '@pavilion/runtime';
import { designTokens, THEME_MODES, type ThemeMode } from '@pavilion/theme';
import { type Command, InvalidArgumentError } from 'commander';
import { readSettings } from '../settings';
import { readSites } from '../sites/read-sites';
import { isFirstStart, isLocked, withDatabase } from './open-database';

/** The stored ones come first. A brand app needs no database, so it can be read while a server holds the embedded one. */
async function knownBrands(id: string): Promise<BrandDefinition[]> {
  const apps = readSites(fileURLToPath(new URL('../brands', import.meta.url))).map(
    ({ definition }) => definition,
  );
  if (isFirstStart(readSettings(process.env))) return apps;
  try {
    return [...(await withDatabase((database) => storedDefinitions(database, apps))), ...apps];
  } catch (error) {
    if (!isLocked(error)) throw error;
    const advice = 'While it runs, download the tokens from the Look tab of the back office’s Studio.';
    if (!apps.some((app) => app.id === id))
      throw new UsageError(
        `${JSON.stringify(id)} is not a brand app, and a server holds the database. ${advice}`,
      );
    console.error(
      `A server holds the database, so these are ${id}’s tokens as built, without any change made in the studio.`,
    );
    return apps;
  }
}

async function printTokens(given: string, { theme }: { theme: ThemeMode }): Promise<void> {
  const id = given.trim().toLowerCase();
  const brands = await knownBrands(id);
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
