import type { Member, TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { preset, stored } from '../shell/pages';
import { expect } from '../support/fixtures';

/** Opens a page of Aurora, signed in as this player. */
export async function openAs(page: Page, server: TestServer, { token, id, username }: Member, path: string) {
  await preset(page, { auth: stored({ isAuth: true, token, user: { id, username } }) });
  await page.goto(server.url('aurora') + path);
}

export const buttonOn = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function expectTexts(page: Page, ...texts: (string | RegExp)[]) {
  for (const text of texts)
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
}
