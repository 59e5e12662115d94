import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  ADMIN_PASSWORD,
  authenticatorCode,
  bet,
  registeredPlayer,
  signInStaff,
} from '@pavilion/testing-server';
import { startSmtp } from '@pavilion/testing-server/smtp';
import { buttonOn } from './actions/member-page';
import { openConsole } from './backoffice/open-console';
import { preset, stored } from './shell/pages';
import { axeFindings } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { cutText, outOfView } from './support/layout';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' } as const;

test('support answers a player on the site, and a visitor by email', async ({
  page: desk,
  browser,
  ownServer,
}) => {
  test.setTimeout(120_000);
  const smtp = await startSmtp();
  const server = await ownServer({ feeds: undefined, env: smtp.env });
  const context = await browser.newContext(SMALL_PHONE);
  try {
    const account = { username: 'sam', roles: ['support'], brandIds: ['aurora'] };
    const { password } = await (await server.staff()).ok('post', '/admin/staff', account);
    const player = await registeredPlayer(server, { brandId: 'aurora' });
    const market = (await server.createMatch(['North', 'South'])).markets[0]!;
    const { betId } = await bet(player, market, 0, 'back', 2.5, 40);

    const phone = await context.newPage();
    const { token, id, username } = player;
    await preset(phone, {
      auth: stored({ isAuth: true, token, user: { id, username } }),
      app: stored({ language: 'fr' }),
    });
    await phone.goto(`${server.url('aurora')}/mybets`);
    await phone.getByRole('link', { name: 'Poser une question' }).click();
    const attached = phone.getByRole('group', { name: 'Pièce jointe' });
    await expect(attached).toContainText(`Pari ${betId}North v South · Vainqueur du match`);
    await expect(phone.getByRole('textbox')).toHaveCount(1);
    await phone.getByRole('textbox').fill('Pourquoi mon pari <b>attend</b> encore ?');
    const send = buttonOn(phone, 'Envoyer le message');
    expect.soft(await outOfView(send)).toEqual([]);
    await send.click();
    await phone.getByText('En attente de réponse').waitFor();
    await phone.getByRole('link', { name: 'Tous les messages' }).click();

    await openConsole(desk, server, '/messages', await signInStaff(server, 'sam', password));
    const conversation = desk.getByRole('list', { name: 'Conversation' });
    await expect(conversation).toContainText('Pourquoi mon pari <b>attend</b> encore ?');
    await expect(desk.getByText('North v South · Match Odds · North')).toBeVisible();
    await desk.getByLabel('Your reply').fill('Personne n’a encore pris votre cote.');
    await buttonOn(desk, 'Send reply').click();

    await expect(buttonOn(phone, 'Ouvrir')).toBeVisible();
    await phone.getByText('Nouvelle réponse').waitFor();
    await phone.getByRole('button', { name: /^Notifications/ }).click();
    await phone.getByRole('link', { name: 'Nous vous avons répondu' }).click();
    await expect(phone.getByText('Personne n’a encore pris votre cote.')).toBeInViewport();
    await expect(attached).toContainText('40,00 à 2,50');
    await phone.getByRole('textbox').fill('Merci !');
    await send.click();
    await expect(phone.getByRole('listitem').getByText('Merci !')).toBeVisible();
    expect.soft([...(await cutText(phone)), ...(await axeFindings(phone))]).toEqual([]);

    const form = {
      name: 'Luc',
      email: 'luc@example.com',
      topic: 'account',
      message: 'Can I join from Lyon?',
    };
    await server.visitor('aurora').post('/contact', form, { origin: server.url('aurora') });
    await desk.reload();
    await expect(conversation).toContainText(/Read.*Merci !/);
    await desk.getByRole('button', { name: /^Luc/ }).click();
    await expect(conversation).toContainText('Lyon');
    await desk.getByLabel('Your reply').fill('Not on this site, sorry.');
    await buttonOn(desk, 'Send reply').click();
    await desk.getByText('Answered by you').waitFor();
    await server.clock.advance(0);
    await desk.reload();
    await expect(conversation).toContainText('Emailed');

    const visitor = await (await browser.newContext(SMALL_PHONE)).newPage();
    await visitor.goto(/http\S+/.exec(smtp.mail[0]!.body)![0]);
    await visitor.getByText('Not on this site, sorry.').waitFor();
    await visitor.getByRole('textbox').fill('And from Pune?');
    await buttonOn(visitor, 'Send message').click();
    await visitor.getByText('Waiting for us').waitFor();
    await visitor.context().close();
  } finally {
    await context.close();
    await smtp.close();
  }
});

test('an admin signs in with a recovery code, and takes a backup', async ({ page, ownServer }) => {
  test.setTimeout(120_000);
  const server = await ownServer({ feeds: undefined, env: { BACKUP_EVERY_HOURS: '24' } });
  await openConsole(page, server, '/security');
  await page.getByLabel('Your password').fill(ADMIN_PASSWORD);
  await buttonOn(page, 'Set up an authenticator').click();
  const secret = (await page.getByTestId('secret').textContent())!.replaceAll(' ', '');
  await page.getByLabel('Code from the app').fill(authenticatorCode(secret, server.clock.now()));
  await buttonOn(page, 'Turn on').click();
  const code = await page
    .getByRole('list', { name: 'Recovery codes' })
    .getByRole('listitem')
    .first()
    .innerText();
  await buttonOn(page, 'I have saved them').click();
  await page.getByRole('button', { name: /^Account of/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();

  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password', { exact: true }).fill(ADMIN_PASSWORD);
  await buttonOn(page, 'Sign in').click();
  await buttonOn(page, 'Use a recovery code').click();
  await page.getByLabel('Recovery code').fill(code.toUpperCase());
  await buttonOn(page, 'Sign in').click();
  await page.getByText('9 left').waitFor();

  await page.getByRole('navigation', { name: 'Areas' }).getByRole('link', { name: 'Backups' }).click();
  await page.getByText('None yet').waitFor();
  await buttonOn(page, 'Back up now').click();
  await page.getByRole('row', { name: /admin Done/ }).waitFor();
  await expect(page.getByText('None yet')).toHaveCount(0);
  await buttonOn(page, 'Download').click();
  await page.getByLabel('Your password').fill(ADMIN_PASSWORD);
  const saving = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
  const saved = await saving;
  const kept = readFileSync(join(server.backupFolder, saved.suggestedFilename()));
  expect(readFileSync(await saved.path()).equals(kept)).toBe(true);
});
