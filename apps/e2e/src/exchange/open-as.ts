import type { TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { preset, stored } from '../shell/pages';

type Player = Awaited<ReturnType<TestServer['demoPlayer']>>;

/** Opens a page as a guest whose bets were set up through the API. */
export async function openAs(page: Page, url: string, player: Player) {
  const [{ token, id }, { username }] = [player, await player.ok('get', '/profile')];
  await preset(page, { auth: stored({ token, user: { id, username, isDemo: true } }) });
  await page.goto(url);
}
