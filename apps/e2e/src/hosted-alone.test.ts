import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { ROOT, scratchFolder } from '@pavilion/testing-server';
import { expect, test } from '@playwright/test';
import { PROVIDER_PLAYER, startBasicProvider } from './hosted-alone/basic-provider';
import { startStaticHost } from './hosted-alone/static-host';
import { settled, watchForFaults } from './shell/pages';

test('a brand hosted alone logs in and bets against a provider with only the basic calls', async ({
  page,
}) => {
  const provider = await startBasicProvider();
  const folder = scratchFolder();
  const host = await startStaticHost(folder);
  const faults = watchForFaults(page);
  try {
    const flags = ['--api', `${provider.url}/v1`, '--socket', provider.url, '--out', folder];
    await promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', 'tools/brand-build/src/cli.ts', 'aurora', ...flags],
      { cwd: ROOT },
    );

    await page.goto(`${host.url}/exchange/7`);
    await expect(page).toHaveTitle('Harbour v Uplands · Their title');
    await expect(page.getByRole('button', { name: /^Back Harbour at 1\.80/ })).toBeVisible();
    provider.setBestBack(1.9);

    await page.getByRole('button', { name: 'Log In', exact: true }).click();
    const panel = page.getByRole('dialog');
    await panel.getByRole('textbox', { name: 'Username' }).fill(PROVIDER_PLAYER.username);
    await panel.getByLabel('Password', { exact: true }).fill(PROVIDER_PLAYER.password);
    await panel.getByRole('button', { name: 'Log In' }).click();
    await expect(page.getByTestId('balance')).toHaveText('500.00');

    await page.getByRole('button', { name: /^Back Harbour at 1\.90/ }).click();
    await page.getByLabel('Stake', { exact: true }).fill('25');
    await page.getByRole('button', { name: 'Place back bet' }).click();
    await expect(page.getByTestId('balance')).toHaveText('475.00');
    await expect(page.getByTestId('exposure')).toHaveText('25.00');
    expect(provider.bets).toEqual([{ marketId: 70, selectionId: 1, type: 'back', odds: 1.9, stake: 25 }]);

    for (const path of ['/', '/mybets', '/profile', '/help']) {
      await page.goto(host.url + path);
      await settled(page);
    }
    expect(provider.unknown).toEqual([]);
    expect(faults).toEqual([]);

    await page.evaluate(() => document.head.append(document.createElement('style')));
    await expect.poll(() => faults.join(), 'the policy holds with no header').toContain('style-src');
  } finally {
    host.close();
    provider.close();
    rmSync(folder, { recursive: true, force: true });
  }
});
