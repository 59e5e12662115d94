import { type Member, registeredPlayer, verifiedPlayer } from '@pavilion/testing-server';
import { startBinance } from '@pavilion/testing-server/binance-loopback';
import { addSepa, BANK, deposit, TRON, withdraw } from '@pavilion/testing-server/cashier';
import { expect } from '../../support/fixtures';
import { buttonOn, expectTexts, openAs } from '../member-page';
import type { Action } from '../row';

const ON_AURORA = { brandId: 'aurora', funds: 1000 };
const KINDS = {
  deposit: { api: '/deposit', page: '/deposit/list', make: (player: Member) => deposit(player) },
  withdrawal: {
    api: '/withdrawRequest',
    page: '/withdrawlist',
    make: (player: Member) => withdraw(player, 100),
  },
} as const;
type Kind = keyof typeof KINDS;

const countOf = (player: Member, kind: Kind, status: string) => async () =>
  (await player.ok('get', `${KINDS[kind].api}/get?status=${status}`)).items.length;

const cancelling = (kind: Kind): Action => ({
  name: `wallet: cancel a ${kind}`,
  route: `${KINDS[kind].api}/cancel`,
  async arrange({ page, server }) {
    const player = await verifiedPlayer(server, ON_AURORA);
    const { id } = (await KINDS[kind].make(player)).data;
    await openAs(page, server, player, KINDS[kind].page);
    await buttonOn(page, 'Cancel').click();
    const row = page.getByRole('listitem').filter({ hasText: `#${id}` });
    return {
      button: buttonOn(page, 'Confirm'),
      timesDone: countOf(player, kind, 'cancelled'),
      expectDone: () => expect(row).toContainText('Cancelled'),
      change: async () => (await server.staff()).ok('post', `/admin/${kind}s/${id}/approve`),
      async expectChangeTold() {
        await expectTexts(page, 'This request is no longer pending.');
        await expect(row).toContainText('Approved');
      },
    };
  },
});

export const actions: Action[] = [
  {
    name: 'wallet: report a deposit',
    route: '/deposit/create',
    async arrange({ page, server }) {
      const player = await registeredPlayer(server, ON_AURORA);
      await openAs(page, server, player, '/deposit/m_paytm');
      await buttonOn(page, 'Fill with sample data').click();
      await expect(page.locator('form img')).toHaveCount(1);
      return {
        button: buttonOn(page, 'Submit deposit'),
        timesDone: countOf(player, 'deposit', 'pending'),
        expectDone: () => expectTexts(page, 'Request sent'),
        expectAfterReload: () => expectTexts(page, '1,000.00 in deposits is waiting for approval.'),
        change: () => player.ok('post', '/limits', { kind: 'deposit', period: 'day', amount: 300 }),
        expectChangeTold: () =>
          expectTexts(
            page,
            'over your deposit limit of 300.00 a day',
            '300.00 is left of your deposit limit',
          ),
      };
    },
  },
  {
    name: 'wallet: open a checkout',
    route: '/deposit/fastpayme',
    async arrange({ page, ownServer }) {
      const binance = await startBinance();
      page.on('close', binance.stop);
      const server = await ownServer({ env: binance.env, feeds: undefined });
      const player = await registeredPlayer(server, ON_AURORA);
      const setRate = async (rate: number) =>
        (await server.staff()).ok('post', '/admin/brands/aurora/gateways/fastpayme', { rate });
      await setRate(2);
      await openAs(page, server, player, '/deposit/fastpayme');
      await page.getByLabel('Amount').fill('20');
      return {
        button: buttonOn(page, 'Continue to Binance Pay'),
        timesDone: countOf(player, 'deposit', 'pending'),
        expectDone: () => page.waitForURL('**/checkout/*'),
        expectAfterReload: () => expectTexts(page, '40.00 in deposits is waiting'),
        change: () => setRate(3),
        expectChangeTold: () => expectTexts(page, 'The rate has changed.', /^60\.00$/),
      };
    },
  },
  {
    name: 'wallet: get the reference of a transfer',
    route: '/deposit/transfer',
    async arrange({ page, ownServer }) {
      const server = await ownServer({ feeds: undefined });
      const player = await registeredPlayer(server, ON_AURORA);
      const staff = await server.staff();
      const code = await addSepa(staff, 'aurora');
      await openAs(page, server, player, `/deposit/${code}`);
      await page.getByLabel('Amount').fill('20');
      return {
        button: buttonOn(page, 'Get payment details'),
        timesDone: countOf(player, 'deposit', 'pending'),
        async expectDone() {
          const shown = await page.getByText(/^RF\d\d \d{4} \d{4}$/).innerText();
          expect((await player.ok('get', '/deposit/get')).items).toMatchObject([
            { utr: shown.replaceAll(' ', '') },
          ]);
        },
        change: () =>
          staff.ok('post', `/admin/brands/aurora/methods/${code}`, { walletCurrency: 'PLAY', rate: 3 }),
        expectChangeTold: () => expectTexts(page, 'The rate has changed.', /^60\.00$/),
      };
    },
  },
  {
    name: 'wallet: withdraw to a saved account',
    route: '/withdrawRequest/create',
    async arrange({ page, server }) {
      const player = await verifiedPlayer(server, ON_AURORA);
      await player.ok('post', '/bank', { ...BANK, accountNumber: '999988887777' });
      const { id } = await player.ok('post', '/bank', BANK);
      await openAs(page, server, player, '/withdraw');
      await page.getByLabel('Amount').fill('100');
      const button = buttonOn(page, 'Request withdrawal');
      return {
        button,
        timesDone: countOf(player, 'withdrawal', 'pending'),
        expectDone: () => expectTexts(page, 'Request sent', '•••• 7890'),
        expectAfterReload: () => expectTexts(page, '100.00 in withdrawals is waiting', '900.00 available'),
        change: () => player.ok('post', '/bank/remove', { id }),
        async expectChangeTold() {
          await expectTexts(page, 'This destination is no longer available.');
          await expect(button).toBeDisabled();
        },
      };
    },
  },
  {
    name: 'wallet: withdraw through a gateway',
    route: '/withdrawRequest/dynamic',
    async arrange({ page, server }) {
      const player = await verifiedPlayer(server, ON_AURORA);
      await openAs(page, server, player, '/withdraw');
      await page.getByRole('radio', { name: /TRC-20/ }).check();
      await page.getByLabel('Amount').fill('100');
      await page.getByLabel('Wallet address').fill(TRON);
      return {
        button: buttonOn(page, 'Request withdrawal'),
        timesDone: countOf(player, 'withdrawal', 'pending'),
        expectDone: () => expectTexts(page, 'Request sent'),
        expectAfterReload: () => expectTexts(page, '100.00 in withdrawals is waiting', '900.00 available'),
        change: () => server.credit(player.id, -960),
        expectChangeTold: () => expectTexts(page, 'You can withdraw up to 40.00.', '40.00 available'),
      };
    },
  },
  cancelling('deposit'),
  cancelling('withdrawal'),
  {
    name: 'wallet: save a bank account',
    route: '/bank',
    cannotChange: 'It holds only what was typed, and the same account is never listed twice.',
    async arrange({ page, server }) {
      const player = await verifiedPlayer(server, ON_AURORA);
      await openAs(page, server, player, '/withdraw');
      await buttonOn(page, 'Add a bank account').click();
      const panel = page.getByRole('dialog');
      await panel.getByLabel('Account name').fill('Asha Rao');
      await panel.getByLabel('Account number').fill('IBAN NL91 ABNA 0417 1643 00');
      await panel.getByLabel('Bank name').fill('Example Bank');
      return {
        button: buttonOn(page, 'Save'),
        timesDone: async () => (await player.ok('get', '/bank')).length,
        async expectDone() {
          await expect(panel).toBeHidden();
          await expect(page.getByRole('radio', { name: /4300/ })).toBeChecked();
        },
      };
    },
  },
];
