import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { registeredPlayer, ROOT, scratchFolder, type TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { startStaticHost } from '../hosted-alone/static-host';
import { watchForFaults } from '../shell/pages';
import { expect, openLanding, PHONE, test } from '../support/fixtures';
import {
  codeSentTo,
  detailsOf,
  expectSignedIn,
  fill,
  logIn,
  newPlayer,
  panel,
  PASSWORD,
  press,
} from './steps';

test.use(PHONE);

async function registerInNewerForm(page: Page, server: TestServer, username: string, number: string) {
  await expect(panel(page).getByRole('button', { name: 'SUBMIT' })).toBeDisabled();
  await press(page, 'SEND OTP');
  await fill(page, { OTP: await codeSentTo(server, number) });
  await press(page, 'VERIFY');
  await fill(page, { ...detailsOf(username), Email: 'asha@example.com' });
  await press(page, 'SUBMIT');
  await expectSignedIn(page);
}

test('aurora: number, code and form, from a referral link and through two reloads', async ({
  page,
  server,
}) => {
  const faults = watchForFaults(page);
  const referrer = await registeredPlayer(server, { brandId: 'aurora' });
  const { referralCode } = await referrer.ok('post', '/ref/generate');
  const visit = page.waitForResponse('**/api/page/visit');
  await page.goto(`${server.url('aurora')}/sports?ref=${referralCode}&source=poster`);
  expect((await visit).ok()).toBe(true);
  await openLanding(page, server.url('aurora'));
  await page.getByRole('button', { name: 'Register', exact: true }).click();
  await expect(panel(page).getByLabel('Mobile number')).toBeFocused();
  await page.keyboard.type('98765 43210\n');

  await expect(panel(page)).toHaveAccessibleName('Verify!');
  await page.reload();
  await fill(page, { 'Enter OTP': await codeSentTo(server, '+919876543210') });
  await press(page, 'VERIFY');
  await fill(page, detailsOf('night owl'));

  await page.reload();
  await expect(panel(page).getByLabel('Username')).toHaveValue('night owl');
  await expect(panel(page).getByLabel('Password', { exact: true })).toHaveValue('');
  await expect(panel(page).getByRole('group', { name: 'Mobile number' })).toContainText(
    '+91 98765 43210Verified',
  );
  await fill(page, detailsOf('night owl'));
  const registration = page.waitForRequest('**/api/register');
  await press(page, 'SUBMIT');
  expect((await registration).postDataJSON()).toMatchObject({
    agent_code: referralCode,
    source: 'poster',
    ip: '127.0.0.1',
  });
  await expectSignedIn(page);
  await expect(page).toHaveURL(/\/home$/);
  expect(await page.evaluate(() => sessionStorage.getItem('mobile_details'))).toBeNull();
  expect(faults).toEqual([]);
});

test('crease: no code and no email, and a taken username is named at its field', async ({ page, server }) => {
  const { username } = await newPlayer(server, 'First');
  await page.goto(`${server.url('crease')}/mobile-number`);
  await fill(page, { 'Mobile number': '+91 098765-43211' });
  await press(page, 'Next');
  await fill(page, detailsOf(username.toUpperCase()));
  await expect(panel(page).getByLabel('Email')).toHaveCount(0);
  await press(page, 'SUBMIT');
  await expect(panel(page).getByLabel('Username')).toHaveAccessibleDescription('This username is taken.');
  await expect(panel(page).getByLabel('Username')).toBeFocused();
  await fill(page, { Username: 'opener' });
  await press(page, 'SUBMIT');
  await expectSignedIn(page);
  expect(server.sms.map(({ to }) => to)).not.toContain('+919876543211');
});

test('riviera: one form, with a French number typed as at home', async ({ page, server }) => {
  await page.goto(`${server.url('riviera')}/register`);
  await panel(page).getByLabel('Mobile number').click();
  await page.keyboard.type('06 39 98 01 42');
  await registerInNewerForm(page, server, 'sunseeker', '+33639980142');
});

test('a site on another domain registers without a cookie', async ({ page, server, context }) => {
  const folder = scratchFolder();
  const host = await startStaticHost(folder);
  try {
    const flags = ['--server', `http://127.0.0.1:${server.port}`, '--out', folder];
    await promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', 'tools/brand-build/src/cli.ts', 'riviera', ...flags],
      { cwd: ROOT },
    );
    await page.goto(`${host.url.replace('127.0.0.1', 'riviera.localhost')}/register`);
    await fill(page, { 'Mobile number': '+34 612 34 56 78' });
    await registerInNewerForm(page, server, 'far away', '+34612345678');
    expect(await context.cookies()).toEqual([]);
  } finally {
    host.close();
    rmSync(folder, { recursive: true, force: true });
  }
});

test('a forgotten password is recovered', async ({ page, server }) => {
  const { mobile, username } = await newPlayer(server, 'Forgetful');
  await page.goto(`${server.url('crease')}/sign-in`);
  await panel(page).getByRole('link', { name: 'Forgot password?' }).click();
  await fill(page, { 'Mobile number': mobile });
  await press(page, 'Submit');
  await expect(page).toHaveURL(/\/reset-password$/);
  await page.reload();
  await fill(page, { OTP: await codeSentTo(server, `+91${mobile}`), 'New password': 'a new password' });
  await press(page, 'SUBMIT');
  await expect(panel(page).getByLabel('Username')).toHaveValue(username);
  await logIn(page, { username, password: 'a new password' });
  await expectSignedIn(page);
});

test('the terms open uncovered in a new tab, and the form keeps all that was typed', async ({
  page,
  server,
  context,
}) => {
  await openLanding(page, server.url('riviera'));
  await page.getByRole('button', { name: 'Register', exact: true }).click();
  await fill(page, detailsOf('reader'));
  const opened = context.waitForEvent('page');
  await panel(page).getByRole('link', { name: 'Read the terms' }).click();
  const terms = await opened;
  await expect(terms).toHaveURL(/\/terms$/);
  await expect(terms.getByRole('heading', { level: 1 })).toHaveText('Terms and Conditions');
  await expect(panel(terms)).toBeHidden();
  await terms.close();
  await expect(panel(page).getByLabel('Password', { exact: true })).toHaveValue(PASSWORD);
});
