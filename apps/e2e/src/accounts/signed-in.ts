import { registeredPlayer, type TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { stored } from '../shell/pages';

/** Opens a page as a new registered player. Only the first load is given the token, so a sign-out lasts. */
export async function openAsMember(page: Page, server: TestServer, path: string) {
  const player = await registeredPlayer(server, { brandId: 'aurora' });
  const { id, username, name } = await player.ok('get', '/profile');
  await page.goto(`${server.url('aurora')}/api/live`);
  const auth = stored({ token: player.token, user: { id, username, name, isDemo: false } });
  await page.evaluate((item) => localStorage.setItem('auth', item), auth);
  await page.goto(server.url('aurora') + path);
  return player;
}
