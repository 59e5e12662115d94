import { BANNABLE_PRODUCTS, DETAILS_CORRECTED } from '@pavilion/contract/accounts';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import type { Transaction } from '@pavilion/database';
import type { Api } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';

const HELD = {
  status: 'warning',
  code: 'WITHDRAWALS_PUT_ON_HOLD',
  title: 'Withdrawals on hold',
  message: 'Our staff have put withdrawals from your account on hold. Contact us to learn more.',
};
const RELEASED = {
  status: 'success',
  code: 'WITHDRAWALS_RELEASED',
  title: 'Withdrawals are open',
  message: 'The hold on your withdrawals has ended.',
};

export function registerAccountRoutes(
  api: Api,
  { ledger, brands, notifier, playerFor, others }: Context,
): void {
  /** A stake or a payment under way ends first, and any later one meets the change. */
  const withWallet = <Result>(
    playerId: number,
    work: (tx: Transaction) => Promise<Result>,
  ): Promise<Result> => ledger.once({ playerId, idempotency: null }, work);

  const correct = (id: number, change: (tx: Transaction) => Promise<boolean>): Promise<{ id: number }> =>
    withWallet(id, async (tx) => {
      if (await change(tx)) await notifier.notify(tx, [{ playerId: id, ...DETAILS_CORRECTED }]);
      return { id };
    });

  api.route(staffRoutes.correctPlayerDetails, async ({ staff, params, body }) => {
    const { id } = await playerFor(staff, params.id);
    return correct(id, (tx) => others().identity.accounts.correctDetails(tx, id, body, body.seen));
  });
  api.route(staffRoutes.correctPlayerPhone, async ({ staff, params, body }) => {
    const { id } = await playerFor(staff, params.id);
    return correct(id, (tx) => others().identity.accounts.correctPhone(tx, id, body.phone));
  });

  api.route(staffRoutes.restrictPlayer, async ({ staff, params, body }) => {
    const { id, brandId } = await playerFor(staff, params.id);
    const [{ percent, max, seen }, min] = [body, brands.get(brandId)?.minStake ?? 0];
    if (max !== null && max < min) throw new AppError('PLAYER_MAX_TOO_LOW', { min });
    const bannedProducts = BANNABLE_PRODUCTS.filter((product) => body.bannedProducts.includes(product));
    const changes = { percent: percent === 100 ? null : percent, max, bannedProducts };
    const { before, after } = await withWallet(id, (tx) =>
      others().identity.accounts.restrict(tx, id, changes, seen),
    );
    // After the ban has committed, since markets are locked before anything of a player's.
    if (bannedProducts.includes('exchange') && !before.bannedProducts.includes('exchange'))
      await others().betting.cancelUnmatched(id);
    return after;
  });

  for (const areWithdrawalsHeld of [true, false]) {
    api.route(
      areWithdrawalsHeld ? staffRoutes.holdWithdrawals : staffRoutes.releaseWithdrawals,
      async (call) => {
        const { id } = await playerFor(call.staff, call.params.id);
        return withWallet(id, async (tx) => {
          const { before, after } = await others().identity.accounts.restrict(tx, id, { areWithdrawalsHeld });
          if (before.areWithdrawalsHeld !== areWithdrawalsHeld)
            await notifier.notify(tx, [{ playerId: id, ...(areWithdrawalsHeld ? HELD : RELEASED) }]);
          return after;
        });
      },
    );
  }
}
