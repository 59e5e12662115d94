import { GAMES, type GameId } from '@pavilion/contract/games';
import type { TestServer } from '@pavilion/testing-server';
import { expect, type Page } from '@playwright/test';
import { expectFitOnPhones } from './fit';
import { readBuilt } from './pages';
import { sessionOn } from './session';

const FUNDS = 10_000;
const MAIN_BUTTON = '[data-game] [class*=action_] button';
const REFUSAL = '[data-game] [role=alert]';
/** Roulette's numbers are left out: their layout is taller than a phone. */
const TO_PRESS_OR_READ = '[data-game] :is(button[data-side], button[class*=tile_], [role=status])';
const RESULT_OR_OPEN_ROUND = '[data-game] :is(p[class*=outcome_], [role=status] dl, [class*=moves_])';

/** A game shows its buttons, its refusal and its result with no scrolling. */
export async function expectGameFit(page: Page, gameId: GameId, server: TestServer, brand: string) {
  const { token, user } = await sessionOn(server, brand);
  async function playWith(cash: number) {
    const { wallet } = await server.visitor(brand).as(token).ok('get', '/profile');
    if (cash !== wallet.cash) await server.credit(user.id, Number((cash - wallet.cash).toFixed(2)));
    await page.locator('[data-game] [type=submit]').click();
  }

  await expectFitOnPhones(page, gameId, `${MAIN_BUTTON}, ${TO_PRESS_OR_READ}`);

  const spot = page
    .locator('[data-game] :is([data-spot="0"], button[data-side], [class*=card_] > [aria-pressed])')
    .first();
  if (await spot.count()) await spot.click();
  await playWith(0);
  await expect(page.locator(REFUSAL)).toBeVisible();
  await expectFitOnPhones(page, `${gameId} with a refusal`, `${MAIN_BUTTON}, ${REFUSAL}`);

  // The server's clock stands still, so a shared round never ends, nor does a strict brand's pause.
  const isStrict = readBuilt(brand, 'brand.json').protectionProfile === 'strict';
  if (GAMES[gameId].rounds !== 'own' || isStrict) return void (await server.credit(user.id, FUNDS));
  await playWith(FUNDS);
  await expect(page.locator(REFUSAL)).toBeHidden();
  await expect(page.locator(RESULT_OR_OPEN_ROUND).first()).toBeVisible();
  await expect(page.locator('[data-game] [aria-busy=true]')).toHaveCount(0);
  await expectFitOnPhones(page, `${gameId} in play`, `${MAIN_BUTTON}, ${TO_PRESS_OR_READ}`);
}
