import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '@pavilion/contract/games';
import { DIST } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { axeFindings } from '../support/axe';
import { expect, PHONE, signInAsDemo, test } from '../support/fixtures';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const outcome = (page: Page) =>
  page.getByRole('status').filter({ hasText: /You won|No win|back from a stake/ });

async function verifyLatestRound(page: Page) {
  await page.getByRole('tab', { name: 'History' }).click();
  await button(page, /^Verify round/)
    .first()
    .click();
  await button(page, 'Rotate and verify').click();
  await expect(page.getByRole('dialog')).toContainText('Verified in your browser');
}

test('a visitor finds dice, logs in to roll with the keyboard, and verifies the round', async ({
  page,
  server,
}) => {
  await page.goto(`${server.url()}/casino`);
  await page.getByRole('searchbox', { name: 'Search games' }).fill('DICE');
  await expect(page.getByText('1 game', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: /^Dice/ }).click();
  await button(page, 'Log in to play').click();
  await button(page, 'Login with Demo Id').click();
  await expect(page.getByTestId('balance')).toHaveText('10,000.00');
  await page.getByLabel('Stake', { exact: true }).fill('25');
  await expect(button(page, 'Roll')).toBeEnabled();
  await page.keyboard.press('Enter');
  const isWon = (await outcome(page).textContent())!.includes('You won 50.00');
  await expect(page.getByTestId('balance')).toHaveText(isWon ? '10,025.00' : '9,975.00');
  await verifyLatestRound(page);
});

test('the verifier shows a result of every game', async ({ page, server }) => {
  await page.goto(`${server.url()}/fairplay`);
  const verifier = page.locator('#verifier');
  await verifier.getByLabel('Server seed', { exact: true }).fill('server seed');
  await verifier.getByLabel('Client seed').fill('client seed');
  const result = () => verifier.getByRole('status').innerHTML();
  let shown = '';
  for (const gameId of GAME_IDS) {
    await verifier.getByLabel('Game').selectOption(gameId);
    await expect.poll(result).not.toBe(shown);
    shown = await result();
    // Such as `mines.at`, the key of a text that did not come.
    await expect(verifier).not.toContainText(/\b[a-z]+\.[a-z]+\b/i, { useInnerText: true });
  }
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('every other game is played and verified, and mines outlives a reload and a restart', async ({
    page,
    ownServer,
  }) => {
    const server = await ownServer({ feeds: undefined });
    await signInAsDemo(page, server.url());
    for (const [gameId, action] of [
      ['limbo', 'Launch'],
      ['plinko', 'Drop a ball'],
      ['pearl-reef', 'Spin'],
      ['sun-temple', 'Spin'],
    ] as const) {
      await page.goto(`${server.url()}/casino/${gameId}`);
      await button(page, action).tap();
      await outcome(page).waitFor();
      expect([
        gameId,
        await axeFindings(page),
        await page.evaluate(() => document.documentElement.scrollWidth),
      ]).toEqual([gameId, [], 360]);
      await verifyLatestRound(page);
    }

    await page.goto(`${server.url()}/casino/mines`);
    await page.getByLabel('Mines', { exact: true }).selectOption('1');
    await button(page, 'Start').tap();
    await button(page, 'Pick a tile').waitFor();
    await server.restart();
    await page.reload();
    await button(page, 'Pick a tile').waitFor();
    await button(page, 'Row 3, column 3').focus();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    const tile = await button(page, /in row 2, column 3/).getAttribute('aria-label');
    if (tile!.startsWith('Gem')) await button(page, 'Cash out 1.03').tap();
    await outcome(page).waitFor();
    expect(await axeFindings(page)).toEqual([]);
    await verifyLatestRound(page);
    expect(await server.audit()).toEqual([]);
  });
});

test('the lobby scrolls through 5,000 games with few of them in the page', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const games = Array.from({ length: 5000 }, (_, index) => ({
    gameId: `test:${index}`,
    name: `Game ${String(index).padStart(4, '0')}`,
    provider: `Studio ${index % 10}`,
    category: 'slot' as const,
    path: `/play/${index}`,
  }));
  await server.services.casino.catalogue.replaceGames({ source: 'test', brandId: 'aurora' }, games);
  await page.goto(`${server.url()}/casino`);
  const tiles = page.locator('a[href^="/play/"]');
  await tiles.first().waitFor();

  const wanted = process.env.PAVILION_FULL ? 4999 : 600;
  const most = await page.evaluate(async (last) => {
    let count = 0;
    const shown = () =>
      [...document.querySelectorAll('a[href^="/play/"]')].map((link) =>
        Number(link.getAttribute('href')!.slice(6)),
      );
    while (Math.max(...shown()) < last) {
      scrollBy(0, 700);
      await new Promise(requestAnimationFrame);
      count = Math.max(count, shown().length);
    }
    return count;
  }, wanted);
  expect(most).toBeLessThan(100);

  await page.getByLabel('Provider', { exact: true }).selectOption('Studio 7');
  await expect(page.getByText('500 games', { exact: true })).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search games' }).fill('4997');
  await expect(tiles).toHaveText([/Game 4997/]);
});

test('the crease build holds no casino code or texts', () => {
  const marksIn = (brandId: string) => {
    const folder = join(DIST, 'brands', brandId);
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.(js|css|html)$/.test(name),
    );
    const text = files.map((name) => readFileSync(join(folder, name), 'utf8')).join('');
    return [
      '/casino/play',
      '/casino/games',
      'jellyfish',
      'Drop a ball',
      'Rotate and verify',
      '--game-win',
    ].filter((mark) => text.includes(mark));
  };
  expect([marksIn('aurora').length, marksIn('crease')]).toEqual([6, []]);
});
