import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const openTab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

export const previewIn = (page: Page) => page.frameLocator('iframe');

export const expectSaved = (page: Page) =>
  expect(page.getByRole('status').filter({ hasText: /^Saved$/ })).toBeVisible();

/** From the Brands page to the new brand's studio. */
export async function startBrand(page: Page, name: string, colour: string, point: string, language = 'en') {
  await button(page, 'New brand').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Name').fill(name);
  await form.getByRole('textbox', { name: 'Colour', exact: true }).fill(colour);
  await form.getByRole('radio', { name: point }).check();
  await form.getByLabel('Default language').selectOption(language);
  await button(page, 'Create and open the studio').click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
}

export async function publish(page: Page) {
  await expectSaved(page);
  await button(page, 'Publish').click();
  await button(page, 'Publish now').click();
  await button(page, 'Back to the studio').click();
}
