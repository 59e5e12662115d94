import { deviceOf } from '@pavilion/contract';
import { isSavedMethod } from '@pavilion/contract/cashier';
import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import type { Api } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { applyOrderState, startCheckout } from '../checkout/orders';
import type { CashierContext } from '../context';
import { offersOf, receivingAccounts, requireOffer } from '../gateways/offers';
import { locksOf } from '../requests/admission';
import { cancelRequest } from '../requests/decisions';
import { createDeposit } from '../requests/deposits';
import { historyOf } from '../requests/lists';
import { startTransfer } from '../requests/transfers';
import { withdrawThroughGateway, withdrawToSaved } from '../requests/withdrawals';
import { removeDetails, savedDetailsOf, saveDetails } from '../saved-details';
import { statementCsv, statementOf } from '../statement';

const EXPORTS_PER_PLAYER = { max: 10, windowMs: 10 * 60_000 };

export function registerPlayerRoutes(api: Api, context: CashierContext): void {
  const { platform, checkout } = context;
  const { db } = platform.database;

  api.route(cashierRoutes.cashierStatus, async ({ brand, player }) => ({
    ...(await locksOf(context, player)),
    savedMethods: (await offersOf(context, db, brand)).filter(({ code }) => isSavedMethod(code)),
  }));
  api.route(cashierRoutes.gateways, async ({ brand }) =>
    (await offersOf(context, db, brand)).filter(({ code }) => !isSavedMethod(code)),
  );
  api.route(cashierRoutes.gateway, ({ brand, params }) => requireOffer(context, db, brand, params.code));
  api.route(cashierRoutes.operatorBankDetails, async ({ brand }) => ({
    bankDetails: receivingAccounts(brand, await offersOf(context, db, brand)),
  }));

  api.route(cashierRoutes.createDeposit, (call) => createDeposit(context, call, call.body, call.files.image));
  api.route(cashierRoutes.startTransfer, (call) => startTransfer(context, call, call.body));
  api.route(cashierRoutes.deposits, ({ player, query }) => historyOf(db, player.playerId, 'deposit', query));
  api.route(cashierRoutes.cancelDeposit, (call) => cancelRequest(context, call, 'deposit', call.body.id));
  api.route(cashierRoutes.startCheckout, (call) => {
    const { headers, protocol, host } = call.request;
    return startCheckout(context, call, call.body, {
      siteOrigin: headers.origin ?? `${protocol}://${host}`,
      isMobile: deviceOf(headers['user-agent']) === 'mobile',
    });
  });
  api.route(cashierRoutes.checkoutWebhook, async ({ request, rawBody }) => {
    if (!checkout) throw new AppError('NOT_FOUND');
    const state = await checkout.readWebhook(request.headers, rawBody);
    if (state) await applyOrderState(context, state);
    return checkout.acknowledgement;
  });

  api.route(cashierRoutes.createWithdrawal, (call) => withdrawToSaved(context, call, call.body));
  api.route(cashierRoutes.createGatewayWithdrawal, (call) =>
    withdrawThroughGateway(context, call, call.body, call.files.image),
  );
  api.route(cashierRoutes.withdrawals, ({ player, query }) =>
    historyOf(db, player.playerId, 'withdrawal', query),
  );
  api.route(cashierRoutes.cancelWithdrawal, (call) =>
    cancelRequest(context, call, 'withdrawal', call.body.id),
  );

  api.route(cashierRoutes.savedDetails, ({ player }) => savedDetailsOf(platform, db, player.playerId));
  api.route(cashierRoutes.saveDetails, (call) => saveDetails(context, call, call.body));
  api.route(cashierRoutes.removeDetails, ({ player, body }) => removeDetails(db, player.playerId, body.id));

  api.route(cashierRoutes.accountStatement, ({ player, query }) =>
    statementOf(db, player.playerId, query)(query),
  );
  api.route(cashierRoutes.accountStatementBetween, ({ player, query, params }) =>
    statementOf(db, player.playerId, { ...query, ...params })(query),
  );
  api.route(cashierRoutes.accountStatementCsv, async ({ player, query }) => {
    await platform.rateLimiter.hit(`statement-export:${player.playerId}`, EXPORTS_PER_PLAYER);
    return statementCsv(db, player.playerId, query);
  });
}
