import { bet, betsOf, createFullMatch, quoteFancy, quoteRates } from '@pavilion/testing-server';
import { exchangePage } from '../../exchange/exchange-page';
import { openAs } from '../../exchange/open-as';
import { expect, PHONE } from '../../support/fixtures';
import type { Action, Stage } from '../row';

async function setUp({ page, server }: Stage) {
  const [staff, player, rival] = [await server.staff(), await server.demoPlayer(), await server.demoPlayer()];
  const match = await createFullMatch(staff);
  return {
    ...exchangePage(page),
    ...match,
    ...{ staff, player, rival },
    open: (path = `/exchange/${match.gameId}`) => openAs(page, server.url() + path, player),
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    sees: (text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible(),
    countBets: async (isIt: (bet: any) => boolean = () => true) => (await betsOf(player)).filter(isIt).length,
  };
}
type Table = Awaited<ReturnType<typeof setUp>>;

/** A bet of 100 from the slip, on the price with this name. */
async function fillSlip({ page }: Stage, table: Table, price: RegExp, submit: string, receipt: string) {
  const { slip, stake, exposure, open, button, sees, countBets } = table;
  await open();
  await button(price).click();
  await stake.fill('100');
  return {
    button: button(submit),
    timesDone: () => countBets(),
    expectDone: () => expect(slip).toContainText(receipt),
    async expectAfterReload() {
      await sees('went through');
      await expect(exposure).toHaveText('100.00');
      await expect(button(submit).or(page.getByRole('button', { name: /^Bet slip/ }))).toHaveCount(0);
    },
  };
}

const isCancelled = ({ status }: { status: string }) => status === 'cancelled';

export const actions: Action[] = [
  {
    name: 'exchange bet',
    route: '/bet/match/odds',
    async arrange(stage) {
      const table = await setUp(stage);
      const { staff, rival, odds, slip, stake } = table;
      await bet(rival, odds, 0, 'lay', 3, 500);
      return {
        ...(await fillSlip(stage, table, /^Back Home at 3.00/, 'Place back bet', '100.00 matched at 3.00.')),
        change: () => staff.ok('post', `/admin/markets/${odds.marketId}/status`, { status: 'suspended' }),
        async expectChangeTold() {
          await expect(slip).toContainText('Not placed. The market is suspended.');
          await expect(stake).toHaveValue('100');
        },
      };
    },
  },
  {
    name: 'bookmaker bet',
    route: '/bet/bookmaker/odds',
    async arrange(stage) {
      const table = await setUp(stage);
      const { staff, bookmaker, slip, button } = table;
      await quoteRates(staff, bookmaker, [90, 95], [85, 115]);
      return {
        ...(await fillSlip(stage, table, /^Back Home at 90,/, 'Place back bet', '100.00 staked on 90.')),
        change: () => quoteRates(staff, bookmaker, [80, 95], [85, 115]),
        async expectChangeTold() {
          await expect(slip).toContainText('Not placed. The quote has moved from 90 to 80.');
          await expect(slip).toContainText('Profit80.00');
          await expect(button('Accept the new quote')).toBeVisible();
        },
      };
    },
  },
  {
    name: 'fancy bet',
    route: '/bet/fancy/odds',
    async arrange(stage) {
      await stage.page.setViewportSize(PHONE.viewport);
      const table = await setUp(stage);
      const { staff, fancy, slip, button } = table;
      await quoteFancy(staff, fancy, [44, 100], [46, 100]);
      return {
        ...(await fillSlip(stage, table, /^Yes, 6 over runs/, 'Bet Yes', '100.00 staked on 46 at 100.')),
        change: () => quoteFancy(staff, fancy, [48, 100], [50, 100]),
        async expectChangeTold() {
          await expect(slip).toContainText('Not placed. The quote has moved from 46 at 100 to 50 at 100.');
          await expect(slip).toContainText('Yes: 50 or more');
          await expect(button('Accept the new quote')).toBeVisible();
        },
      };
    },
  },
  {
    name: 'change an order',
    route: '/bet/change',
    async arrange(stage) {
      const { player, rival, odds, exposure, open, button, sees, countBets } = await setUp(stage);
      await bet(player, odds, 0, 'back', 3, 100);
      await open('/mybets');
      await button('Change').click();
      await stage.page.getByRole('textbox', { name: 'Unmatched' }).fill('80');
      return {
        button: button('Save'),
        timesDone: () => countBets(({ stake }) => stake !== 100),
        async expectDone() {
          await sees('80.00 is waiting to be matched.');
          await expect(stage.page.getByRole('form', { name: 'Change the bet' })).toBeHidden();
        },
        change: () => bet(rival, odds, 0, 'lay', 3, 70),
        async expectChangeTold() {
          await sees('Nothing was changed: only 30.00 of the 100.00 is still unmatched.');
          await expect(exposure).toHaveText('100.00');
        },
      };
    },
  },
  {
    name: 'cancel an order',
    route: '/bet/cancel',
    async arrange(stage) {
      const { player, rival, odds, exposure, open, button, sees, countBets } = await setUp(stage);
      // The older one moves up to where the newer one's button was.
      await bet(player, odds, 0, 'back', 5, 10);
      await bet(player, odds, 0, 'back', 3, 100);
      await open('/mybets');
      await sees('100.00 is waiting');
      return {
        button: button('Cancel bet').first(),
        timesDone: () => countBets(isCancelled),
        async expectDone() {
          await expect(exposure).toHaveText('10.00');
          await expect(button('Cancel bet')).toHaveCount(1);
        },
        change: () => bet(rival, odds, 0, 'lay', 3, 100),
        async expectChangeTold() {
          await sees('No part of this bet is still unmatched.');
          await sees(/^Matched$/);
        },
      };
    },
  },
  {
    name: 'cancel all orders',
    route: '/bet/cancel/all',
    async arrange(stage) {
      const { player, rival, odds, open, button, sees, countBets } = await setUp(stage);
      for (const price of [3, 4]) await bet(player, odds, 0, 'back', price, 50);
      await open('/mybets');
      return {
        button: button('Cancel all'),
        timesDone: async () => (await countBets(isCancelled)) / 2,
        expectDone: () => sees('You have no open bets.'),
        change: () => bet(rival, odds, 0, 'lay', 4, 100),
        async expectChangeTold() {
          await sees('Nothing was cancelled: your bets had been matched');
          await sees(/^Matched$/);
        },
      };
    },
  },
  {
    name: 'exchange cash out',
    route: '/bet/cashout',
    async arrange(stage) {
      const { player, rival, odds, market, exposure, open, button, sees, countBets } = await setUp(stage);
      await bet(rival, odds, 0, 'lay', 3, 100);
      await bet(player, odds, 0, 'back', 3, 100);
      const best = await bet(rival, odds, 0, 'back', 2, 500);
      await bet(rival, odds, 0, 'back', 2.5, 500);
      await open();
      await button('Cash out +50.00').click();
      return {
        button: button('Cash out for +50.00'),
        timesDone: () => countBets(({ isCashOut }) => isCashOut),
        async expectDone() {
          await expect(market).toContainText(/Home.*\+50\.00.*Away.*\+50\.00/);
          await expect(button('Cashed out +50.00')).toBeDisabled();
          await expect(exposure).toHaveText('0.00');
        },
        change: () => rival.ok('post', '/bet/cancel', { betId: best.betId }),
        async expectChangeTold() {
          await sees('Not cashed out: the quote had moved to 20.00.');
          await expect(button('Cash out for +20.00')).toBeVisible();
        },
      };
    },
  },
];
