import { randomInt } from 'node:crypto';
import { registeredPlayer, sendKyc, type TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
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
} from '../../accounts/steps';
import { expect } from '../../support/fixtures';
import type { Action } from '../row';

const NEW_PASSWORD = 'a new password';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const timesOpened = async (server: TestServer, brand: string, username: string, password: string) =>
  Number((await server.visitor(brand).post('/login', { username, password })).status === 200);

async function expectLogInAs(page: Page, username: string) {
  await expect(panel(page)).toHaveAccessibleName('Log In');
  await expect(panel(page).getByLabel('Username')).toHaveValue(username);
}

async function openAsMember(page: Page, server: TestServer, path: string) {
  const member = await registeredPlayer(server, { brandId: 'aurora', funds: 0 });
  await page.goto(`${server.url('aurora')}/sign-in?return=${path}`);
  await logIn(page, member);
  await page.waitForURL(`${server.url('aurora')}${path}`);
  return member;
}

export const actions: Action[] = [
  {
    name: 'a visitor registers',
    route: '/register',
    async arrange({ page, server }) {
      const mobile = String(randomInt(6_000_000_000, 7_000_000_000));
      const username = `r${mobile}`;
      await page.goto(`${server.url('aurora')}/mobile-number`);
      await fill(page, { 'Mobile number': mobile });
      await press(page, 'Next');
      await fill(page, { 'Enter OTP': await codeSentTo(server, `+91${mobile}`) });
      await press(page, 'VERIFY');
      await fill(page, detailsOf(username));
      return {
        button: button(page, 'SUBMIT'),
        timesDone: () => timesOpened(server, 'aurora', username, PASSWORD),
        expectDone: () => expectSignedIn(page),
        async expectAfterReload() {
          await expect(page.getByText('Your account is open. Log in')).toBeVisible();
          await expectLogInAs(page, username);
        },
        change: () =>
          registeredPlayer(server, { brandId: 'aurora', form: { username, password: NEW_PASSWORD } }),
        expectChangeTold: () =>
          expect(panel(page).getByLabel('Username')).toHaveAccessibleDescription('This username is taken.'),
      };
    },
  },
  {
    name: 'a player resets their password',
    route: '/reset-password',
    async arrange({ page, server }) {
      const { mobile, username, client } = await newPlayer(server, 'Forgetful');
      await page.goto(`${server.url('crease')}/forgot-password`);
      await fill(page, { 'Mobile number': mobile });
      await press(page, 'Submit');
      await fill(page, { OTP: await codeSentTo(server, `+91${mobile}`), 'New password': NEW_PASSWORD });
      return {
        button: button(page, 'SUBMIT'),
        timesDone: () => timesOpened(server, 'crease', username, NEW_PASSWORD),
        expectDone: () => expectLogInAs(page, username),
        change: () =>
          client.ok('post', '/update-password', { oldPassword: PASSWORD, newPassword: 'set elsewhere' }),
        expectChangeTold: () => expect(panel(page).getByText('This OTP is no longer valid.')).toBeVisible(),
      };
    },
  },
  {
    name: 'a player sends documents',
    route: '/kyc',
    async arrange({ page, server }) {
      const member = await openAsMember(page, server, '/kyc');
      await button(page, 'Fill with sample data').click();
      await expect(page.locator('form img')).toHaveCount(3);
      const number = await page.getByLabel('Document number').inputValue();
      return {
        button: button(page, 'Send for review'),
        timesDone: async () =>
          Number((await member.ok('get', '/kyc')).request?.values.documentNumber === number),
        async expectDone() {
          await expect(page.getByText(number)).toBeVisible();
          await expect(button(page, 'Send for review')).toBeHidden();
        },
        change: () => sendKyc(member, { documentNumber: 'SENT-ELSEWHERE' }),
        async expectChangeTold() {
          await expect(page.getByText('We already had your documents')).toBeVisible();
          await expect(page.getByText('SENT-ELSEWHERE')).toBeVisible();
        },
      };
    },
  },
  {
    name: 'a player applies as an affiliate',
    route: '/affiliate/apply',
    async arrange({ page, server }) {
      const member = await openAsMember(page, server, '/affiliate');
      await page.getByLabel('Site or channel').fill('cover-drive.example');
      await page.getByLabel('Your audience').fill('Club cricketers.');
      const expectPending = () => expect(page.getByText('We are reading your application')).toBeVisible();
      return {
        button: button(page, 'Send application'),
        timesDone: async () =>
          Number(
            (await member.ok('get', '/affiliate/account')).application?.channel === 'cover-drive.example',
          ),
        expectDone: expectPending,
        change: () => member.ok('post', '/affiliate/apply', { channel: 'another tab', plan: 'The same.' }),
        async expectChangeTold() {
          await expect(page.getByText('We already have your application.')).toBeVisible();
          await expectPending();
        },
      };
    },
  },
];
