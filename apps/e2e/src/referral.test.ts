import { registeredPlayer, sendKyc, type TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { codeSentTo, detailsOf, expectSignedIn, fill, logIn, panel, press } from './accounts/steps';
import { openConsole } from './backoffice/open-console';
import { axeFindings } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';

const SWEEP_MS = 30_000;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openAsMember(page: Page, server: TestServer, path: string) {
  const member = await registeredPlayer(server, { brandId: 'aurora', funds: 0 });
  await page.goto(`${server.url()}/sign-in?return=${path}`);
  await logIn(page, member);
  await page.waitForURL(`${server.url()}${path}`);
}

async function expectSound(page: Page) {
  await page.evaluate(() => scrollTo(0, 0));
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.viewport.width,
  );
}

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

test('a friend follows a link, registers, deposits, claims and plays, and the referrer is paid', async ({
  page,
  browser,
  ownServer,
}) => {
  test.slow();
  const server = await ownServer({ feeds: undefined });
  const staff = await server.staff();
  const [{ terms }] = (await staff.ok('get', '/admin/referral-programmes?brandId=aurora')).items;
  await staff.ok('post', '/admin/brands/aurora/referral-terms', { ...terms, reward: 50, minStake: 200 });
  const referrer = await (await browser.newContext(PHONE)).newPage();
  await openAsMember(referrer, server, '/referral');
  await button(referrer, 'Generate my code').click();
  await referrer.getByLabel('Source (optional)').fill('Club chat');
  const code = (await referrer.getByTestId('referral-code').textContent())!;

  await test.step('follow the link, try the demo, and register', async () => {
    await page.goto(await referrer.getByLabel('Your link', { exact: true }).inputValue());
    await expect.poll(() => page.evaluate(() => localStorage.getItem('app'))).toContain(code);
    await button(page, 'Try the demo').click();
    await page.waitForURL('**/home');
    await page.goto(`${server.url()}/referral`);
    await button(page, 'Create an account').click();
    await panel(page).getByLabel('Mobile number').fill('+91 98765 01234');
    await press(page, 'Next');
    await fill(page, { 'Enter OTP': await codeSentTo(server, '+919876501234') });
    await press(page, 'VERIFY');
    const field = panel(page).getByLabel('Agent/referral code');
    await expect(field).toHaveValue(code);
    await fill(page, { ...detailsOf('night owl'), 'Agent/referral code': 'NOBODY' });
    await press(page, 'SUBMIT');
    await expect(field).toHaveAccessibleDescription(/We do not know that referral code/);
    await field.fill(code.toLowerCase());
    await press(page, 'SUBMIT');
    await expectSignedIn(page);
  });

  await test.step('deposit, and be verified', async () => {
    await page.goto(`${server.url()}/deposit/m_paytm`);
    await button(page, 'Fill with sample data').click();
    await expect(page.getByLabel('Amount sent')).toHaveValue('1000');
    await button(page, 'Submit deposit').click();
    await page.waitForURL('**/deposit/list');
    const [deposit] = (await staff.ok('get', '/admin/deposits?status=pending')).items;
    await staff.ok('post', `/admin/deposits/${deposit.id}/approve`);
    await expect(page.getByTestId('balance')).toHaveText('1,000.00');
    const token = await page.evaluate(() => JSON.parse(JSON.parse(localStorage.getItem('auth')!).token));
    const { data } = await sendKyc(server.visitor().as(token));
    await staff.ok('post', `/admin/kyc/${data.request.id}/approve`);
  });

  const roll = async (stake: string) => {
    await page.getByLabel('Stake', { exact: true }).fill(stake);
    const played = page.waitForResponse('**/api/casino/play');
    await page.getByRole('button', { name: 'Roll', exact: true }).click();
    await played;
    await server.clock.advance(SWEEP_MS);
  };

  await test.step('claim, and play until a part is released', async () => {
    await page.goto(`${server.url()}/bonus/STARTER`);
    await button(page, 'Claim bonus').click();
    await page.getByRole('heading', { name: 'Your active bonus' }).waitFor();
    await page.goto(`${server.url()}/casino/dice`);
    await roll('20');
    await expect(page.getByText('Bonus part released')).toBeVisible();
    await referrer.reload();
    await expect(referrer.getByRole('listitem').filter({ hasText: 'n***l' })).toContainText('10% staked');
  });

  await test.step('play on, and see the referrer paid', async () => {
    await roll('180');
    await expect(referrer.getByText('Referral reward paid')).toBeVisible();
    await expect(referrer.getByTestId('balance')).toHaveText('50.00');
    await expect(referrer.getByTestId('referral-earned')).toHaveText('50.00');
    await expect(referrer.getByRole('row', { name: /club-chat/ })).toContainText('50.00');
  });
  expect(await server.audit()).toEqual([]);
  await referrer.context().close();
});

test('a member applies, staff approve, and the dashboard opens by itself', async ({
  page,
  browser,
  server,
}) => {
  await openAsMember(page, server, '/affiliate');
  await page.getByRole('link', { name: 'Apply to join' }).click();
  await page.getByLabel('Site or channel').fill('cover-drive.example');
  await page.getByLabel('Your audience').fill('Club cricketers.');
  await expectSound(page);
  await button(page, 'Send application').click();
  await page.getByText('We are reading your application').waitFor();

  const staff = await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage();
  await openConsole(staff, server, '/affiliates');
  await staff.getByLabel('Share of net revenue').fill('32.5');
  await button(staff, 'Approve').click();
  await expect(page.getByText('Your share, 32.5%')).toBeVisible();
  await page.getByTestId('referral-code').waitFor();
  await expectSound(page);
  await staff.context().close();
});
