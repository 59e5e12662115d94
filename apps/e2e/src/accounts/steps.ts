import { randomInt } from 'node:crypto';
import type { TestServer } from '@pavilion/testing-server';
import { expect, type Page } from '@playwright/test';

export const PASSWORD = 'Corr3ct!horse';

export const panel = (page: Page) => page.getByRole('dialog');
export const press = (page: Page, name: string) =>
  panel(page).getByRole('button', { name, exact: true }).click();

export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await panel(page).getByLabel(label, { exact: true }).fill(value);
}

export const detailsOf = (username: string) => ({
  'Full name': 'Asha Rao',
  Username: username,
  Password: PASSWORD,
  'Confirm password': PASSWORD,
});

export async function codeSentTo(server: TestServer, number: string) {
  const latest = () => server.sms.findLast(({ to }) => to === number)?.body.slice(0, 6);
  await expect.poll(latest).toBeDefined();
  return latest()!;
}

/** Registers through the API, on the brand that asks for no code. */
export async function newPlayer(server: TestServer, name: string) {
  const mobile = String(randomInt(7_000_000_000, 8_000_000_000));
  const form = { name, username: `u${mobile}`, password: PASSWORD, mobile, country_code: '91' };
  const { token, user } = await server.visitor('crease').ok('post', '/register', form);
  return { ...form, id: user.id as number, client: server.visitor('crease').as(token) };
}

/** In the login panel, which must be open. */
export async function logIn(page: Page, { username, password }: { username: string; password: string }) {
  await fill(page, { Username: username, Password: password });
  await press(page, 'Log In');
}

export async function expectSignedIn(page: Page, balance = '0.00') {
  await expect(page.getByTestId('balance')).toHaveText(balance);
  await expect(panel(page)).toBeHidden();
}
