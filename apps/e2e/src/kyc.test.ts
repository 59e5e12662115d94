import { registeredPlayer, smallPdf } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { logIn } from './accounts/steps';
import { openConsole } from './backoffice/open-console';
import { axeFindings } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

test.use(PHONE);

test('a newcomer to a strict brand registers with sample data, is declined, and is approved', async ({
  page,
  browser,
  server,
}) => {
  await page.goto(`${server.url('riviera')}/register`);
  await button(page, 'Fill with sample data').click();
  await expect(page.getByText(/Note the sample password/)).toBeVisible();
  await button(page, 'SEND OTP').click();
  const code = page.locator('[name=otpValue]');
  await code.waitFor();
  await code.fill(server.sms.at(-1)!.body.slice(0, 6));
  await button(page, 'VERIFY').click();
  await button(page, 'SUBMIT').click();

  await page.getByRole('link', { name: 'Verify now' }).waitFor();
  await page.getByRole('link', { name: 'Verify now' }).click();
  await expect(page.getByLabel('Take a photo').first()).toHaveAttribute('capture', 'environment');
  await expect(page.getByText('Take a photo').first()).toBeVisible();
  await button(page, 'Fill with sample data').click();
  await expect(page.locator('form img')).toHaveCount(3);
  const back = page.getByLabel('Back side');
  await back.setInputFiles({
    name: 'back.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('not a picture'),
  });
  await button(page, 'Send for review').click();
  await expect(back).toHaveAccessibleDescription(/Send a JPEG, HEIC, PNG, WebP or PDF/);
  await expect(back).toBeFocused();
  await expect(page.getByLabel('Document number')).toHaveValue(/^SAMPLE-\d+$/);
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Fill with sample data').click();
  await expect(page.locator('form img')).toHaveCount(3);
  await button(page, 'Send for review').click();
  await expect(page.getByRole('img', { name: 'Front side' })).toHaveJSProperty('naturalWidth', 960);

  const desk = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    isMobile: false,
    hasTouch: false,
  });
  const staff = await desk.newPage();
  async function openRequest() {
    const link = await page.getByRole('link', { name: 'Open in the back office' }).getAttribute('href');
    await openConsole(staff, server, link!.replace('/backoffice', ''));
    await expect(staff.getByRole('img', { name: 'Front side' })).toHaveJSProperty('naturalWidth', 960);
  }
  await openRequest();
  await button(staff, 'Decline').click();
  await staff.getByLabel('Why?').selectOption('address_unreadable');
  await staff.getByLabel('Note to the player').fill('The date is cut off.');
  await staff.getByRole('alertdialog').getByRole('button', { name: 'Decline' }).click();

  await expect(page.getByText('From our team: The date is cut off.')).toBeVisible();
  await expect(page.getByText('Already sent')).toHaveCount(2);
  await page
    .getByLabel('Bill or statement')
    .setInputFiles({ name: 'bill.pdf', mimeType: 'application/pdf', buffer: smallPdf() });
  await button(page, 'Send for review').click();
  await openRequest();
  await button(staff, 'Approve').click();
  await expect(heading(page, 'You are verified')).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
  await desk.close();
});

test('the classic panels fill with sample data too', async ({ page, server }) => {
  await page.goto(`${server.url('crease')}/mobile-number`);
  await button(page, 'Fill with sample data').click();
  await button(page, 'Next').click();
  await page.getByLabel('Full name').waitFor();
  await button(page, 'Fill with sample data').click();
  await button(page, 'SUBMIT').click();
  await expect(heading(page, 'Sam Sample')).toBeVisible();
});

test('two players who send sample documents are not taken for one person', async ({ page, server }) => {
  const ids: number[] = [];
  for (let players = 0; players < 2; players += 1) {
    const member = await registeredPlayer(server, { brandId: 'aurora', form: { name: 'Sam Sample' } });
    await page.goto(`${server.url('aurora')}/sign-in?return=/kyc`);
    await logIn(page, member);
    await button(page, 'Fill with sample data').click();
    await expect(page.locator('form img')).toHaveCount(3);
    await button(page, 'Send for review').click();
    await expect(button(page, 'Send for review')).toBeHidden();
    await page.evaluate(() => localStorage.clear());
    ids.push(member.id);
  }
  const { samePersonAmong } = server.services.kyc;
  expect(await samePersonAmong(server.database.db, ids[0]!, [ids[1]!])).toEqual(new Set());
});
