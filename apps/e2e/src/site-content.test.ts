import { bet, settle } from '@pavilion/testing-server';
import { expect, PHONE, signInAsDemo, test } from './support/fixtures';

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the contact form survives a reload, and reaches staff', async ({ page, server }) => {
    const message = 'Why did my <b>bet</b> lapse?\nIt was on the final.';
    await page.goto(`${server.url()}/help`);
    await page.getByRole('link', { name: 'Get in touch' }).click();
    await page.getByLabel('Your name').fill('Zoë Martin');
    await page.getByLabel('Email for our reply').fill('zoe@example.com');
    await page.getByLabel('Topic').selectOption('A bet or a result');
    await page.getByRole('textbox', { name: 'Message' }).fill(message);
    await page.reload();
    await page.getByRole('button', { name: 'Send message' }).click();
    await expect(page.getByText('Message sent')).toBeInViewport();

    const { items } = await (await server.staff()).ok('get', '/admin/contact-messages?brandId=aurora');
    expect(items[0]).toMatchObject({ name: 'Zoë Martin', email: 'zoe@example.com', topic: 'bet', message });
    await expect(page.getByText(`Your reference is ${items[0].id}.`)).toBeVisible();
  });

  test('a link from the help page lands on its section of the rules', async ({ page, server }) => {
    await page.goto(`${server.url()}/help`);
    await page.getByText('Why did I win less than I expected?').click();
    await page.getByRole('link', { name: 'dead heat' }).click();
    await expect(page.getByRole('heading', { name: 'Dead heats' })).toBeInViewport();
  });
});

test("staff's title, logo, announcement and banner show in an open page", async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const staff = await server.staff();
  const change = (part: string, body: object) => staff.ok('post', `/admin/brands/aurora/${part}`, body);
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="96" height="32"><circle cx="16" cy="16" r="16"/></svg>';
  const picture = `data:image/svg+xml;base64,${btoa(svg)}`;
  const logo = page.getByRole('banner').getByRole('img', { name: 'Aurora' });

  await signInAsDemo(page, server.url());
  await expect(page.getByText('Live, as it happens')).toBeVisible();
  await change('settings', { title: 'Finals week', logoUrl: picture });
  await change('announcements', { announcements: [{ text: { en: 'Closed on <i>Monday</i>' } }] });
  await change('banners', { banners: [{ image: picture, title: { en: 'The final' }, link: '/inplay' }] });

  await expect(page).toHaveTitle('Home · Finals week');
  await expect(logo).toHaveJSProperty('naturalWidth', 96);
  await expect(page.getByText('Closed on <i>Monday</i>')).toBeVisible();
  await expect(page.getByText('The final', { exact: true })).toBeVisible();
  await expect(page.getByText('Live, as it happens')).toBeHidden();

  await change('settings', { title: null, logoUrl: null });
  await expect(page).toHaveTitle('Home · Aurora');
  await expect(logo).not.toHaveAttribute('src', picture);
});

test('a settled bet arrives in the notification centre, and stays read', async ({ page, server }) => {
  const signedIn = page.waitForResponse('**/login/demo');
  await signInAsDemo(page, server.url());
  const player = server.visitor().as((await (await signedIn).json()).data.token);
  const bell = (name: string) => page.getByRole('button', { name, exact: true });
  await expect(bell('Notifications')).toBeVisible();

  const market = (await server.createMatch(['Harbour', 'Highlands'])).markets[0]!;
  await bet(player, market, 0, 'back', 4, 50);
  await bet(await server.demoPlayer(), market, 0, 'lay', 4, 50);
  await settle(await server.staff(), market, 0);

  await bell('Notifications, 1 unread').click();
  const notification = page.getByRole('dialog', { name: 'Notifications' }).getByRole('listitem');
  await expect(notification).toContainText(/You won 142\.50.*New.*Harbour v Highlands/);
  await page.keyboard.press('Escape');
  await expect(bell('Notifications')).toBeFocused();

  await page.reload();
  await bell('Notifications').click();
  await expect(notification).toContainText('You won 142.50');
  await expect(notification).not.toContainText('New');
});
