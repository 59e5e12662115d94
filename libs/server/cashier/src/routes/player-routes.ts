import { deviceOf, type PaymentRecord } from '@pavilion/contract';
import { routes } from '@pavilion/contract/schemas';
import { type Api, AppError } from '@pavilion/platform';
import { applyOrderState, startCheckout } from '../checkout/orders';
import type { CashierContext } from '../context';
import { offersOf, receivingAccounts, requireOffer } from '../gateways/offers';
import { isSavedMethod } from '../gateways/settings';
import { locksOf } from '../requests/admission';
import { cancelRequest } from '../requests/decisions';
import { createDeposit } from '../requests/deposits';
import { listRequests, type RequestFilter } from '../requests/lists';
import { toRecord } from '../requests/views';
import { withdrawThroughGateway, withdrawToSaved } from '../requests/withdrawals';
import { removeDetails, savedDetailsOf, saveDetails } from '../saved-details';
import { accountStatement, statementCsv } from '../statement';

const EXPORTS_PER_PLAYER = { max: 10, windowMs: 10 * 60_000 };

export function registerPlayerRoutes(api: Api, context: CashierContext): void {
  const { platform, checkout } = context;
  const { db } = platform.database;

  async function history(
    filter: RequestFilter,
  ): Promise<{ items: PaymentRecord[]; nextCursor: string | null }> {
    const { rows, nextCursor } = await listRequests(db, filter);
    return { items: rows.map(toRecord), nextCursor };
  }

  api.route(routes.cashierStatus, async ({ brand, player }) => ({
    ...(await locksOf(context, player)),
    savedMethods: (await offersOf(context, db, brand)).filter(({ code }) => isSavedMethod(code)),
  }));
  api.route(routes.gateways, async ({ brand }) =>
    (await offersOf(context, db, brand)).filter(({ code }) => !isSavedMethod(code)),
  );
  api.route(routes.gateway, ({ brand, params }) => requireOffer(context, db, brand, params.code));
  api.route(routes.operatorBankDetails, async ({ brand }) => ({
    bankDetails: receivingAccounts(await offersOf(context, db, brand)),
  }));

  api.route(routes.createDeposit, (call) => createDeposit(context, call, call.body, call.files.image));
  api.route(routes.deposits, ({ player, query }) =>
    history({ ...query, kind: 'deposit', playerId: player.playerId }),
  );
  api.route(routes.cancelDeposit, (call) => cancelRequest(context, call, 'deposit', call.body.id));
  api.route(routes.startCheckout, (call) => {
    const { headers, protocol, host } = call.request;
    return startCheckout(context, call, call.body, {
      siteOrigin: headers.origin ?? `${protocol}://${host}`,
      isMobile: deviceOf(headers['user-agent']) === 'mobile',
    });
  });
  api.route(routes.checkoutWebhook, async ({ request, rawBody }) => {
    if (!checkout) throw new AppError('NOT_FOUND');
    const state = await checkout.readWebhook(request.headers, rawBody);
    if (state) await applyOrderState(context, state);
    return checkout.acknowledgement;
  });

  api.route(routes.createWithdrawal, (call) => withdrawToSaved(context, call, call.body));
  api.route(routes.createGatewayWithdrawal, (call) =>
    withdrawThroughGateway(context, call, call.body, call.files.image),
  );
  api.route(routes.withdrawals, ({ player, query }) =>
    history({ ...query, kind: 'withdrawal', playerId: player.playerId }),
  );
  api.route(routes.cancelWithdrawal, (call) => cancelRequest(context, call, 'withdrawal', call.body.id));

  api.route(routes.savedDetails, ({ player }) => savedDetailsOf(platform, db, player.playerId));
  api.route(routes.saveDetails, (call) => saveDetails(context, call, call.body));
  api.route(routes.removeDetails, ({ player, body }) => removeDetails(db, player.playerId, body.id));

  api.route(routes.accountStatement, ({ player, query }) => accountStatement(db, player.playerId, query));
  api.route(routes.accountStatementBetween, ({ player, query, params }) =>
    accountStatement(db, player.playerId, { ...query, ...params }),
  );
  api.route(routes.accountStatementCsv, async ({ player, query }) => {
    await platform.rateLimiter.hit(`statement-export:${player.playerId}`, EXPORTS_PER_PLAYER);
    return statementCsv(db, player.playerId, query);
  });
}
