import { authenticatorCode, MEMBER_PASSWORD } from '@pavilion/testing-server';
import { openAsMember } from '../../accounts/signed-in';
import { expect } from '../../support/fixtures';
import type { Action } from '../row';

const NEW_PASSWORD = 'An0ther!horse';

export const actions: Action[] = [
  {
    name: 'a player changes their password',
    route: '/update-password',
    async arrange({ page, server }) {
      const player = await openAsMember(page, server, '/profile');
      const oldPassword = page.getByLabel('Old password', { exact: true });
      await oldPassword.fill(MEMBER_PASSWORD);
      for (const label of ['New password', 'Confirm password'])
        await page.getByLabel(label, { exact: true }).fill(NEW_PASSWORD);
      const login = { username: player.username, password: NEW_PASSWORD };
      return {
        button: page.getByRole('button', { name: 'Change password' }),
        timesDone: async () => Number((await server.visitor('aurora').post('/login', login)).status === 200),
        async expectDone() {
          await expect(page.getByText(/^Last changed/)).toBeVisible();
          await expect(oldPassword).toHaveValue('');
          await expect(page.getByText('Password cannot be empty', { exact: true })).toBeHidden();
        },
        change: () =>
          player.ok('post', '/update-password', { oldPassword: MEMBER_PASSWORD, newPassword: 'Th1rd!horse' }),
        expectChangeTold: () => expect(page.getByText('This is not your current password.')).toBeVisible(),
      };
    },
  },
  {
    name: 'a player turns two-factor sign-in on',
    route: '/profile/two-factor/confirm',
    async arrange({ page, server }) {
      const player = await openAsMember(page, server, '/profile');
      await page.getByRole('button', { name: 'Set up' }).click();
      await page.getByLabel('Your password', { exact: true }).fill(MEMBER_PASSWORD);
      await page.getByRole('button', { name: 'Continue' }).click();
      const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
      await page.getByLabel('Code from the app').fill(authenticatorCode(secret, server.clock.now()));
      return {
        button: page.getByRole('button', { name: 'Turn on' }),
        timesDone: async () => Number('twoFactor' in (await player.ok('get', '/profile'))),
        async expectDone() {
          await expect(page.getByText('On', { exact: true })).toBeVisible();
          await expect(page.getByText(/Save these codes now|recovery codes did not arrive/)).toBeVisible();
        },
        expectAfterReload: () => expect(page.getByText(/have not saved them, get new ones/)).toBeVisible(),
        change: () => player.ok('post', '/profile/two-factor/start', { password: MEMBER_PASSWORD }),
        expectChangeTold: () => expect(page.getByRole('alert').filter({ hasText: /code/ })).toBeVisible(),
      };
    },
  },
  {
    name: 'a player signs a device out',
    route: '/profile/devices/:id/signout',
    cannotChange: 'It names one session, which can only end.',
    async arrange({ page, server }) {
      const player = await openAsMember(page, server, '/profile');
      const login = { username: player.username, password: MEMBER_PASSWORD };
      for (let device = 0; device < 2; device++) await server.visitor('aurora').ok('post', '/login', login);
      const buttons = page.getByRole('button', { name: 'Sign out', exact: true });
      await expect(buttons).toHaveCount(2);
      return {
        button: buttons.first(),
        timesDone: async () => 3 - (await player.ok('get', '/profile/devices')).length,
        expectDone: () => expect(buttons).toHaveCount(1),
      };
    },
  },
];
