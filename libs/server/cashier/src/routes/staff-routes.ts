import { REFERENCE_FORMATS } from '@pavilion/contract/cashier';
import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import { mapPage } from '@pavilion/database';
import { type Api, visibleBrands } from '@pavilion/http';
import { creditorReference, readFormat } from '@pavilion/money/payments';
import { registerBankImportRoutes } from '../bank-import/routes';
import type { CashierContext } from '../context';
import { creditWhatArrived } from '../requests/credit-arrival';
import { approveWithdrawal, decideRequest } from '../requests/decisions';
import { countWaiting, listRequests } from '../requests/lists';
import { reviewRequest } from '../requests/review';
import { staffViewOf } from '../requests/views';
import { registerGatewayRoutes } from './gateway-routes';
import { PAYMENT_COLUMNS } from './payment-columns';
import { registerPayoutRoutes } from './payout-routes';

/** Without its `RF`, a reference of ours could be a wallet's. */
const storedSpelling = (typed: string): string =>
  (/^\W*RF/i.test(typed) ? creditorReference(typed) : null) ??
  REFERENCE_FORMATS.map((format) => readFormat(format, typed)).find(Boolean) ??
  typed;

export function registerStaffRoutes(api: Api, context: CashierContext): void {
  const { db } = context.platform.database;

  for (const [kind, Kind] of [
    ['deposit', 'Deposit'],
    ['withdrawal', 'Withdrawal'],
  ] as const) {
    api.list(cashierRoutes[`${kind}Queue`], PAYMENT_COLUMNS, async ({ staff, query, period }) => {
      const page = await listRequests(db, {
        ...query,
        kind,
        period,
        brandIds: visibleBrands(staff, query.brandId),
        reference: query.reference ? storedSpelling(query.reference) : undefined,
        oldestFirst: query.status === 'pending',
      });
      return mapPage(page, await staffViewOf(context, page.items));
    });
    api.route(cashierRoutes[`${kind}Count`], async ({ staff, query }) => ({
      count: await countWaiting(db, kind, visibleBrands(staff, query.brandId)),
    }));
    api.route(cashierRoutes[`${kind}Review`], ({ staff, params }) =>
      reviewRequest(context, staff, kind, params.id),
    );
    api.route(cashierRoutes[`decline${Kind}`], ({ staff, params, body }) =>
      decideRequest(context, staff, kind, params.id, { status: 'declined', reason: body.reason }),
    );
  }

  api.route(cashierRoutes.approveDeposit, ({ staff, params }) =>
    decideRequest(context, staff, 'deposit', params.id, { status: 'approved' }),
  );
  api.route(cashierRoutes.approveWithdrawal, ({ staff, params }) =>
    approveWithdrawal(context, staff, params.id, context.others().approvals.clearanceFor(staff)),
  );
  api.route(cashierRoutes.creditDeposit, ({ staff, params, body }) =>
    creditWhatArrived(context, staff, params.id, body),
  );

  registerPayoutRoutes(api, context);
  registerGatewayRoutes(api, context);
  registerBankImportRoutes(api, context);
}
