import type { TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';

/** Opens a page of the back office, signed in as `admin` or as the token's owner, and waits for its heading. */
export async function openConsole(page: Page, server: TestServer, path = '/', token?: string) {
  const value = token ?? (await server.staff()).token!;
  await page
    .context()
    .addCookies([{ name: 'backoffice_token', value, domain: 'localhost', path: '/backoffice' }]);
  await page.goto(`${server.url()}/backoffice${path}`);
  await page.locator('#content h1').waitFor();
}
