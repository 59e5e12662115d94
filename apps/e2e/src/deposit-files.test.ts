import { join } from 'node:path';
import { MEMBER_PASSWORD, ROOT, registeredPlayer } from '@pavilion/testing-server';
import { logIn } from './accounts/steps';
import { openConsole } from './backoffice/open-console';
import { expect, PHONE, test } from './support/fixtures';

const file = (name: string) => join(ROOT, 'libs/server/kyc/test/files', name);

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

test('a token sum, a HEIC photo and a protected PDF reach staff', async ({ page, server, browser }) => {
  const player = await registeredPlayer(server, { brandId: 'aurora', funds: 0 });
  await page.goto(`${server.url()}/sign-in`);
  await logIn(page, { username: player.username, password: MEMBER_PASSWORD });
  await page.waitForURL('**/home');
  const submit = page.locator('form button[type=submit]');
  const picker = page.locator('input[type=file]').first();

  await page.goto(`${server.url()}/deposit/m_binance_bsc`);
  await page.locator('[name=amount]').fill('19.987654321098765432');
  await page.locator('[name=utr]').fill('d4'.repeat(32));
  await picker.setInputFiles(file('password.pdf'));
  await submit.click();
  await expect(page.getByText(/That PDF needs a password/)).toBeVisible();
  await picker.setInputFiles(file('sideways.heic'));
  await expect(page.getByText('sideways.heic')).toBeVisible();
  await submit.dblclick();
  await expect(page.getByText(/19.987654321098765432\sUSDT/)).toHaveCount(1);

  await page.goto(`${server.url()}/deposit/m_paytm`);
  await page.locator('[name=amount]').fill('1250.50');
  await page.locator('[name=utr]').fill('sbin130152000120');
  await picker.setInputFiles(file('owner-aes128.pdf'));
  await submit.click();
  await page.waitForURL('**/deposit/list');
  const [transfer, token] = (await player.ok('get', '/deposit/get')).items;

  const desk = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    isMobile: false,
    hasTouch: false,
  });
  const staff = await desk.newPage();
  await openConsole(staff, server, `/deposits?id=${token.id}`);
  await expect(staff.getByText('19.987654321098765432 USDT')).toBeVisible();
  await expect(staff.getByRole('img', { name: 'Screenshot' })).toHaveJSProperty('naturalHeight', 192);
  await openConsole(staff, server, `/deposits?id=${transfer.id}`);
  await expect(staff.locator('iframe')).toHaveAttribute('src', /^blob:/);
  await desk.close();
});
