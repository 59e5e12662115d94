import { fedSoccer, SCORES } from '@pavilion/testing-server/soccer';
import { openAs } from './exchange/open-as';
import { axeFindings } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { cutText, outOfView } from './support/layout';

test.use(PHONE);

test('a builder is put together in play, cashed out in two parts, and linked to its result', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const player = await server.demoPlayer();
  const match = await fedSoccer(server, SCORES, ['Northgate Wanderers', 'Port Juniper']);
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const builder = page.getByRole('region', { name: 'Your bet builder' });
  await openAs(page, `${server.url()}/sportsbook2`, player);
  await page.getByRole('link', { name: /more markets for Northgate/ }).click();
  await page.getByText('Bet builder', { exact: true }).click();

  await button(/^Northgate Wanderers 2.09, Match result/).click();
  await button(/^1–1 /).click();
  await expect(builder).toContainText('These cannot win together: Northgate Wanderers and 1–1.');
  await expect(button('Add to slip')).toBeDisabled();
  await button(/^2–1 /).click();
  await expect(builder).toContainText('Already covered, so adding nothing: Northgate Wanderers.');
  await button('Remove 2–1').click();
  await button(/^Over 2.5/).click();
  await page.reload();
  await expect(button('Add to slip 3.93')).toBeEnabled();
  expect(await outOfView(button('Add to slip'))).toEqual([]);
  expect([...(await axeFindings(page)), ...(await cutText(page))]).toEqual([]);

  await button('Add to slip').click();
  await button(/^Bet slip/).click();
  await page.getByRole('dialog').getByRole('textbox').fill('100');
  await button(/^Place/).click();
  await expect(page.getByText('Your bet is placed.')).toBeVisible();

  await match.price(SCORES, { inPlay: true });
  await page.goto(`${server.url()}/mybets`);
  for (const [quote, percent, confirm] of [
    ['Cash out 88.97', '50', 'Cash out 50%'],
    ['Cash out 44.48', '100', 'Cash out for 44.48'],
  ] as const) {
    await button(quote).click();
    await page.getByRole('slider').fill(percent);
    const answered = page.waitForResponse(
      (response) => response.request().method() === 'POST' && response.url().endsWith('/cashout'),
    );
    await button(confirm).click();
    await answered;
    await server.clock.advance(5000);
  }
  await expect(button('Cashed out 88.96')).toBeVisible();

  await match.finish(2, 1);
  await server.clock.jump(30_000);
  await page.goto(`${server.url()}/mybets?state=settled`);
  await expect(page.getByText('Final score 2–1')).toBeVisible();
  await page.getByRole('link', { name: /^See the result/ }).click();
  await expect(page).toHaveURL(new RegExp(`/results/${match.gameId}`));
  expect(await server.audit()).toEqual([]);
});
