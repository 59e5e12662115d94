import { expect, test, type Page } from '@playwright/test';
import { hostStorybook } from './storybook/story-player';

// What needs real layout, pointers or a clipboard. The rest of the kit is tested in Jest.

async function openStory(page: Page, id: string): Promise<void> {
  const { url } = await hostStorybook(page);
  await page.goto(`${url}iframe.html?id=${id}&globals=a11y.manual:!true`);
}

test('the carousel shows 3, 2 or 1 slides, and moves every 2000 ms until it is paused', async ({ page }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openStory(page, 'kit-media-carousel--playing');
  const carousel = page.getByRole('region', { name: 'Highlights' });
  const slides = carousel.getByRole('group');
  async function slidesInView() {
    const [whole, one] = await Promise.all([carousel.boundingBox(), slides.first().boundingBox()]);
    return Math.round(whole!.width / one!.width);
  }
  for (const [width, count] of [
    [766, 1],
    [767, 2],
    [1198, 2],
    [1199, 3],
  ] as const) {
    await page.setViewportSize({ width, height: 600 });
    await expect.poll(slidesInView, `at ${width} px`).toBe(count);
  }

  const current = () =>
    carousel
      .locator('[class*=dot_]')
      .evaluateAll((dots) => dots.findIndex((dot) => /current/.test(dot.className)));
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.clock.runFor(4500);
  expect(await current(), 'reduced motion starts it paused').toBe(0);

  await page.getByRole('button', { name: 'Play' }).click();
  await page.clock.runFor(1999);
  expect(await current()).toBe(0);
  await page.clock.runFor(1);
  await expect.poll(current).toBe(1);
  await page.clock.runFor(4000);
  await expect.poll(current).toBe(3);

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.clock.runFor(4500);
  expect(await current()).toBe(3);
  await page.getByRole('button', { name: 'Next' }).click();
  await expect.poll(current).toBe(0);
});

test('a sheet locks the page, survives a short drag and closes on a long one', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openStory(page, 'kit-overlays-bottom-sheet--plain');
  const drag = async (px: number) => {
    await page.getByRole('heading', { name: 'Bet slip' }).hover();
    const box = (await page.getByRole('heading', { name: 'Bet slip' }).boundingBox())!;
    await page.mouse.down();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2 + px, { steps: 3 });
    await page.mouse.up();
  };
  await drag(30);
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await drag(100);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');
});

test('a phone number can be autofilled, typed, and corrected in the middle', async ({ page }) => {
  await openStory(page, 'kit-fields-phone--empty');
  const field = page.getByLabel('Mobile number');
  const digits = async () => (await field.inputValue()).replace(/\D/g, '');
  for (const text of ['+330612345678', '06 12 34 56 78', '33612345678']) {
    await field.fill(text);
    expect(await digits(), text).toBe('33612345678');
  }
  await field.fill('');
  await field.pressSequentially('0612345678');
  expect(await digits()).toBe('33612345678');
  for (const key of ['ArrowLeft', 'Backspace', '9']) await field.press(key);
  expect(await digits()).toBe('33612345698');
});
