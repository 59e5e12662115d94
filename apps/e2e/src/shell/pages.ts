import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '@pavilion/testing-server';
import { expect, type Page } from '@playwright/test';

export const builtBrands = () => readdirSync(join(DIST, 'brands')).filter((name) => !name.startsWith('.'));

export const readBuilt = (brand: string, file: string) =>
  JSON.parse(readFileSync(join(DIST, 'brands', brand, file), 'utf8'));

/** A slice as the site stores it. */
export const stored = (fields: object) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)])),
  );

/** Puts these in local storage before every page load. */
export const preset = (page: Page, items: Record<string, string>) =>
  page.addInitScript((each) => void Object.assign(localStorage, each), items);

/** Collects uncaught errors and whatever the security policy refuses. */
export function watchForFaults(page: Page) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  return faults;
}

/** The scripts have taken over, and nothing is still loading. */
export async function settled(page: Page) {
  await expect(page.locator('[data-prerendered]')).toHaveCount(0);
  await expect(page.locator('main h1')).toBeAttached();
  await expect(page.locator('[class*=skeleton_]')).toHaveCount(0);
}
