import { openConsole } from './backoffice/open-console';
import { hostStorybook } from './storybook/story-player';
import { expect, test } from './support/fixtures';

const PINK = 'rgb(255, 92, 168)';

test('an accent tried in the playground reaches the site through the studio', async ({
  context,
  page,
  ownServer,
}) => {
  const designer = await context.newPage();
  const { url, strays } = await hostStorybook(designer);
  await designer.goto(`${url}?path=/story/casino-games-dice--ready&addonPanel=pavilion/playground`);
  const panel = designer.frameLocator('iframe[title="Playground"]');
  const roll = designer
    .frameLocator('#storybook-preview-iframe')
    .getByRole('button', { name: 'Roll', exact: true });
  await expect(roll).toHaveCSS('background-color', 'rgb(62, 230, 176)');

  await panel.getByLabel('Accent', { exact: true }).fill('FF5CA8');
  await panel.getByRole('group', { name: 'Heading font' }).getByLabel('Oswald').check();
  await expect(roll).toHaveCSS('background-color', PINK);
  await expect(designer).toHaveURL(/playground:accent-ff5ca8_headingFont-oswald/);
  const download = designer.waitForEvent('download');
  await panel.getByRole('button', { name: 'Save for the studio' }).click();
  const file = await (await download).path();
  expect(strays).toEqual([]);
  await designer.close();

  const server = await ownServer({ feeds: undefined });
  await openConsole(page, server, '/brands/aurora/studio');
  await page.getByLabel('Import a theme').setInputFiles(file);
  await expect(page.getByText('Accent: #ff5ca8')).toBeVisible();
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page.getByRole('button', { name: 'Publish now' }).click();
  await expect(page.getByText('Aurora is live')).toBeVisible();

  await page.goto(server.url('aurora'));
  await expect(page.getByRole('banner').getByText('Register')).toHaveCSS('background-color', PINK);
  await expect(page.locator('h1')).toHaveCSS('font-family', /^Oswald,/);
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
      ),
    )
    .toContain('Oswald');
});
