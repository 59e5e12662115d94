import { expect, type Page } from '@playwright/test';
import { cutText, outOfReach, outOfView } from '../support/layout';

/** A small phone, a common one, and the small one held sideways. */
const SCREENS = [
  { width: 390, height: 844 },
  { width: 640, height: 360 },
  { width: 360, height: 640 },
];

const MAIN_BUTTONS_AND_ALERTS = '[type=submit], :is(a, button)[class*=primary_], [role=alert]';
const PRICE = 'button:is([class*=cell_][class*=back_], [class*=odds_]):enabled:visible';

/** No sideways scroll, no cut text, and no main button or alert that a bar keeps covered. `inView` needs no scrolling. */
export async function expectFit(page: Page, what: string, inView?: string) {
  const { width, height } = page.viewportSize()!;
  const findings = [
    ...(await cutText(page)),
    ...(inView ? await outOfView(page.locator(inView)) : []),
    ...(await outOfReach(page.locator(MAIN_BUTTONS_AND_ALERTS))),
  ];
  const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  if (pageWidth > width) findings.push(`the page is ${pageWidth} wide`);
  expect.soft(findings, `${what} at ${width} x ${height}`).toEqual([]);
}

/** Resizes the page as it stands, which costs far less than loading it again. */
export async function expectFitOnPhones(page: Page, what: string, inView?: string) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await page.evaluate(() => scrollTo(0, 0));
    await expectFit(page, what, inView);
  }
}

/** Puts the page's first price on the slip, if it has one, whose button must then be in view. */
export async function expectSlipFit(page: Page, what: string) {
  const price = page.getByRole('main').locator(`${PRICE}:not([aria-disabled=true])`).first();
  if ((await price.count()) === 0) return;
  const isFixedOdds = (await price.getAttribute('class'))!.includes('odds_');
  await price.click();
  // The exchange opens its slip at once, and the sportsbook offers a button.
  if (isFixedOdds) await page.locator('[class*=floating_] > button').last().click();
  const button = '[role=dialog] [data-action] > button';
  await expect(page.locator(button).last()).toBeVisible();
  await expectFitOnPhones(page, `the slip on ${what}`, button);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}
