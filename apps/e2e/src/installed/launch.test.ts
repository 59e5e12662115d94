import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openOnServer } from '@pavilion/testing-database';
import {
  ADMIN_PASSWORD,
  ENCRYPTION_KEY,
  ROOT,
  runPavilion,
  scratchFolder,
  startBuiltServer,
  TEST_DATABASE_URL,
  TEST_REDIS_URL,
} from '@pavilion/testing-server';
import { fillLanguageFile, pseudo } from '@pavilion/testing-server/languages';
import type { Page } from '@playwright/test';
import { detailsOf, fill, panel, PASSWORD, press } from '../accounts/steps';
import { watchForFaults } from '../shell/pages';
import { button, expectSaved, openTab, previewIn, publish, startBrand } from '../studio/steps';
import { expect, openLanding, test } from '../support/fixtures';

type Server = Awaited<ReturnType<typeof startBuiltServer>>;

const dist = join(process.env.PAVILION_INSTALLED!, 'dist');
const FONT = join(ROOT, 'node_modules/@fontsource-variable/fraunces/files/fraunces-latin-soft-normal.woff2');
const [GOLD, PINK] = ['#e0b84a', '#ff7aa8'];
const TERMS = 'Fortuna è gestita da Fortuna Giochi S.r.l.';
const IBAN = 'IT60 X054 2811 1010 0000 0123 456';

const inGerman = (fields: Record<string, string>) =>
  Object.fromEntries(Object.entries(fields).map(([label, value]) => [pseudo(label), value]));
const expectAccent = (page: Page, colour: string) =>
  expect(page.locator('html')).toHaveCSS('--color-accent', colour);

async function staffOf(server: Server) {
  const door = server.visitor();
  return door.as(
    (await door.ok('post', '/admin/login', { username: 'admin', password: ADMIN_PASSWORD })).token,
  );
}

const running: Server[] = [];
const cleanUps: (() => unknown)[] = [];
async function start(env: Record<string, string | undefined>) {
  running.push(await startBuiltServer([], { dist, env: { ADMIN_PASSWORD, ...env } }));
  return running.at(-1)!;
}
test.afterEach(async () => {
  for (const server of running) await server.stop();
  for (const cleanUp of cleanUps) await cleanUp();
});

test('an operator launches a casino for Italy, and it outlasts a restart, a backup and a second node', async ({
  page: studio,
  browser,
}) => {
  test.slow();
  const folder = scratchFolder();
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  const embedded = { DATA_DIR: join(folder, 'data'), ENCRYPTION_KEY };
  let server = await start(embedded);
  const player = await browser.newPage();
  const faults = [watchForFaults(studio), watchForFaults(player)];
  const balance = player.getByTestId('balance');

  await test.step('start the brand, in euros and with its own font', async () => {
    await studio.goto(`${server.url()}/backoffice/brands`);
    await studio.getByLabel('Username').fill('admin');
    await studio.getByLabel('Password', { exact: true }).fill(ADMIN_PASSWORD);
    await studio.keyboard.press('Enter');
    await startBrand(studio, 'Fortuna', GOLD, 'Casino first', 'it');
    await studio.getByLabel('Upload a heading font (WOFF2)').setInputFiles(FONT);
    await expect(previewIn(studio).locator('h1')).not.toHaveCSS('font-family', /Playfair/);
    await openTab(studio, 'Rules');
    await studio.getByLabel('Currency', { exact: true }).selectOption('EUR');
    await expect(previewIn(studio).locator('main')).toContainText('€');
  });

  await test.step('add a SEPA transfer', async () => {
    await button(studio, 'Add SEPA transfer').click();
    await fill(studio, { IBAN: IBAN.toLowerCase() });
    await press(studio, 'Add method');
    await expect(panel(studio)).toBeHidden();
  });

  await test.step('write the terms', async () => {
    await openTab(studio, 'Words');
    await studio.getByRole('button', { name: /^Terms and conditions/ }).click();
    await button(studio, 'Start blank').click();
    await studio.getByLabel('Terms and conditions in Italian').click();
    await studio.keyboard.press('ControlOrMeta+Home');
    await studio.keyboard.type(`Termini\n${TERMS}`);
    await expect(previewIn(studio).locator('main')).toContainText(TERMS);
  });

  await test.step('upload German, and publish', async () => {
    await openTab(studio, 'Languages');
    await studio.getByLabel('Language to add').fill('German');
    await button(studio, 'Add language').click();
    const downloaded = studio.waitForEvent('download');
    await button(studio, 'Download the German file').click();
    const buffer = fillLanguageFile(readFileSync(await (await downloaded).path()));
    await studio
      .getByLabel('Translated file')
      .setInputFiles({ name: 'de.po', mimeType: 'text/plain', buffer });
    await expect(studio.getByText('Nothing is missing.')).toBeVisible();
    await publish(studio);
  });

  await test.step('a player registers in German', async () => {
    await openLanding(player, server.url('fortuna'));
    await player
      .getByRole('banner')
      .getByRole('button', { name: /Italiano/ })
      .click();
    await player.getByText('Deutsch').click();
    await button(player, pseudo('Register')).click();
    await panel(player).getByLabel(pseudo('Mobile number')).click();
    await player.keyboard.type('312 345 6789');
    await press(player, pseudo('SEND OTP'));
    const code = () => /\+393123456789\D+(\d{6})/.exec(server.output.stdout + server.output.stderr)?.[1];
    await expect.poll(code).toBeDefined();
    await fill(player, inGerman({ OTP: code()! }));
    await press(player, pseudo('VERIFY'));
    await fill(player, inGerman({ ...detailsOf('giulia'), Email: 'giulia@example.com' }));
    await press(player, pseudo('SUBMIT'));
    await expect(balance).toHaveText(/^0,00\s€$/);
    await expect(player.locator('body')).not.toContainText(new RegExp(`cricket|${pseudo('exposure')}`, 'i'));
  });

  await test.step('deposits by a transfer, which the bank statement matches, and plays', async () => {
    await player
      .getByRole('link', { name: pseudo('Deposit'), exact: true })
      .first()
      .click();
    await player.getByRole('link', { name: /SEPA/ }).click();
    await player.getByRole('textbox', { name: pseudo('Amount') }).fill('250,50');
    const opened = player.waitForResponse(
      (reply) => /deposit/.test(reply.url()) && reply.request().method() === 'POST',
    );
    await button(player, pseudo('Get payment details')).click();
    const { id, utr } = (await (await opened).json()).data;
    await expect(player.getByText(/^RF\d\d \d{4} \d{4}$/).first()).toBeVisible();

    const staff = await staffOf(server);
    const day = new Date().toISOString().slice(0, 10);
    const statement = `Data;Descrizione;Accrediti;Addebiti\n${day};Bonifico ${utr.toLowerCase()};250,50;\n`;
    const { matches } = (await staff.postForm('/admin/bank-import', { file: Buffer.from(statement) })).data;
    expect(matches).toMatchObject([{ amount: 250.5, deposit: { id } }]);
    await staff.ok('post', `/admin/deposits/${id}/approve`);
    await expect(balance).toHaveText(/^250,50\s€$/);

    await player.goto(`${server.url('fortuna')}/casino/dice`);
    await player.getByLabel(pseudo('Stake'), { exact: true }).fill('10');
    await button(player, pseudo('Roll')).click();
    await expect(balance).not.toHaveText(/^250,50\s€$/);
  });

  await test.step('the colour is changed and changed back, under an open game', async () => {
    await player.getByLabel(pseudo('Stake'), { exact: true }).fill('7');
    await openTab(studio, 'Look');
    await studio.getByRole('textbox', { name: 'Accent', exact: true }).fill(PINK);
    await expect(studio.getByText('Unpublished changes')).toBeVisible();
    await expectSaved(studio);
    await expectAccent(player, GOLD);
    await publish(studio);
    await expectAccent(player, PINK);

    await openTab(studio, 'History');
    await button(studio, 'Go back to this version').click();
    await studio.getByRole('alertdialog').getByRole('button', { name: 'Go back to this version' }).click();
    await expectAccent(player, GOLD);
    await expect(player.getByLabel(pseudo('Stake'), { exact: true })).toHaveValue(/^7/);
  });

  const cash = (await balance.textContent())!;
  await studio.close();

  async function expectWhole(at: Server) {
    const site = at.url('fortuna');
    const html = await (await player.goto(site))!.text();
    expect(html).toMatch(/<html lang="it"[^]*data-prerendered="landing"/);
    await player.evaluate(() => localStorage.clear());
    await openLanding(player, site);
    await expectAccent(player, GOLD);
    const headingFace = await player.locator('h1').evaluate(async (heading) => {
      const [face] = await document.fonts.load(`1em ${getComputedStyle(heading).fontFamily}`);
      return face?.family;
    });
    expect(headingFace).toMatch(/^(?!.*(Playfair|Fallback))./);

    await player
      .getByRole('banner')
      .getByRole('button', { name: /Italiano/ })
      .click();
    await player.getByText('Deutsch').click();
    await player
      .getByRole('banner')
      .getByRole('button', { name: new RegExp(pseudo('Log in'), 'i') })
      .click();
    await fill(player, inGerman({ Username: 'giulia', Password: PASSWORD }));
    await press(player, pseudo('Log In'));
    await expect(balance).toHaveText(cash);
    await player.goto(`${site}/gatewaylist`);
    await expect(player.getByRole('link', { name: /SEPA/ })).toBeVisible();
    await player.goto(`${site}/terms`);
    await expect(player.locator('main')).toContainText(TERMS);
  }

  await test.step('after a restart', async () => {
    await server.stop();
    await expectWhole((server = await start(embedded)));
    await server.stop();
  });

  const database = TEST_DATABASE_URL && TEST_REDIS_URL ? await openOnServer(TEST_DATABASE_URL) : undefined;
  cleanUps.push(() => database?.close());
  const restored = database
    ? { DATABASE_URL: database.url, REDIS_URL: TEST_REDIS_URL, REDIS_PREFIX: randomUUID() }
    : { ...embedded, DATA_DIR: join(folder, 'restored') };

  await test.step('from a backup', async () => {
    const backup = join(folder, 'backup');
    expect(await runPavilion(['db', 'export', backup], { dist, env: embedded })).toMatchObject({ status: 0 });
    expect(await runPavilion(['db', 'import', backup], { dist, env: restored })).toMatchObject({ status: 0 });
    await expectWhole((server = await start(restored)));
  });

  await test.step('on a second node, which follows a publish on the first', async (step) => {
    step.skip(!database, 'It needs TEST_DATABASE_URL and TEST_REDIS_URL.');
    await expectWhole(await start(restored));
    await (await staffOf(server)).ok('post', '/admin/brands/fortuna/restore', { version: 2 });
    await expectAccent(player, PINK);
    await expect(async () => expect(await (await player.reload())!.text()).toContain(PINK)).toPass();
  });

  await player.close();
  for (const node of running) await node.stop();
  expect(await runPavilion(['ledger', 'audit'], { dist, env: restored })).toMatchObject({ status: 0 });
  expect(faults.flat()).toEqual([]);
});
