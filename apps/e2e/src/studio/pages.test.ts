import { BUDGET_BYTES, landingIsUsable, weighScripts } from '@pavilion/landing-budget';
import { Client, type TestServer } from '@pavilion/testing-server';
import { newBrand, studioOf } from '@pavilion/testing-server/studio';
import { watchForFaults } from '../shell/pages';
import { expect, openLanding, signInAsDemo, test } from '../support/fixtures';

const MARKUP = '</script><b style="x">"$&\'';

const fileOf = (server: TestServer, brandId: string, path: string) =>
  new Client(server.pavilion.port, brandId).send('GET', path);

test("each starting point's landing page is prerendered, strict and within the script budget", async ({
  browser,
  ownServer,
}) => {
  const server = await ownServer();
  const staff = await server.staff();
  for (const [focus, defaultLanguage] of [
    ['sports', 'fr'],
    ['cricket', 'en'],
    ['casino', 'it'],
  ]) {
    const brand = await newBrand(staff, `The ${focus}`, { focus, defaultLanguage });
    const { definition } = await brand.change({
      domains: [`${focus}.example`],
      headline: { [defaultLanguage!]: MARKUP },
    });
    const page = await browser.newPage();
    const [weigh, faults] = [weighScripts(page), watchForFaults(page)];

    const response = (await page.goto(server.url(brand.id)))!;
    await landingIsUsable(page, definition);

    const { bytes } = await weigh();
    console.log(`studio, ${focus}: ${bytes} bytes of gzipped JavaScript`);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    expect(response.headers()['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);
    expect(await response.text()).toMatch(
      new RegExp(`<html lang="${defaultLanguage}"[^]*<h1>&lt;/script&gt;`),
    );
    await expect(page.locator('h1')).toHaveText(MARKUP);
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      `https://${focus}.example/share.jpg`,
    );
    for (const [path, type] of [
      ['/share.jpg', 'image/jpeg'],
      ['/icon-maskable.png', 'image/png'],
    ])
      expect(await fileOf(server, brand.id, path!)).toMatchObject({
        status: 200,
        headers: { 'content-type': type },
      });
    expect(faults).toEqual([]);
    await page.close();
  }
});

test("a brand app takes the studio's look and words, and a preview leaves its player alone", async ({
  page,
  context,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const aurora = studioOf(await server.staff(), 'aurora');
  const faults = watchForFaults(page);
  await signInAsDemo(page, server.url());
  const stored = () => page.evaluate(() => localStorage.getItem('auth'));
  const session = JSON.parse((await stored())!).token;

  const { previewPath } = await aurora.save({
    theme: { accent: '#ff7aa8' },
    headline: { en: 'A new night' },
  });
  const preview = await context.newPage();
  await preview.goto(server.url() + previewPath);
  await expect(preview.locator('h1')).toHaveText('A new night');
  await preview.getByRole('button', { name: 'Try the demo' }).click();
  await preview.getByRole('banner').getByRole('link', { name: 'Casino', exact: true }).click();
  await expect(preview.locator('main a[href*="/casino/dice"]').first()).toBeVisible();
  await expect(preview).toHaveURL(new RegExp(`${previewPath}/casino`));
  expect(JSON.parse((await stored())!).token).toBe(session);
  await expect(page.locator('html')).toHaveCSS('--color-accent', '#3ee6b0');

  await aurora.publish();
  await expect(page.locator('html')).toHaveCSS('--color-accent', '#ff7aa8');
  await page.evaluate(() => localStorage.clear());
  await openLanding(page, server.url());
  await expect(page.locator('h1')).toHaveText('A new night');

  await (await server.staff()).ok('post', `${aurora.path}/preview-link`, {});
  expect((await preview.reload())!.status()).toBe(404);
  expect(faults).toEqual([]);
});
