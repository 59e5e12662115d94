import { REFERENCE_FORMATS } from '@pavilion/contract/cashier';
import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import { mapPage } from '@pavilion/database';
import { type Api, requireBrand, visibleBrands } from '@pavilion/http';
import { readFormat } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import { registerBankImportRoutes } from '../bank-import/routes';
import type { CashierContext } from '../context';
import { changeSettings } from '../gateways/change-settings';
import { settingsOf } from '../gateways/settings';
import { decideRequest } from '../requests/decisions';
import { countWaiting, listRequests } from '../requests/lists';
import { reviewRequest } from '../requests/review';
import { holdOn } from '../requests/standing-hold';
import { staffViewOf } from '../requests/views';

const storedSpelling = (typed: string): string =>
  REFERENCE_FORMATS.map((format) => readFormat(format, typed)).find(Boolean) ?? typed;

export function registerStaffRoutes(api: Api, context: CashierContext): void {
  const { db } = context.platform.database;

  for (const [kind, Kind] of [
    ['deposit', 'Deposit'],
    ['withdrawal', 'Withdrawal'],
  ] as const) {
    api.route(cashierRoutes[`${kind}Queue`], async ({ staff, query }) => {
      const page = await listRequests(db, {
        ...query,
        kind,
        brandIds: visibleBrands(staff, query.brandId),
        reference: query.reference ? storedSpelling(query.reference) : undefined,
        oldestFirst: query.status === 'pending',
      });
      return mapPage(page, await staffViewOf(context, page.items));
    });
    api.route(cashierRoutes[`${kind}Count`], async ({ staff, query }) => ({
      count: await countWaiting(db, kind, visibleBrands(staff, query.brandId)),
    }));
    api.route(cashierRoutes[`${kind}Review`], async ({ staff, params }) => {
      const review = await reviewRequest(context, staff, kind, params.id);
      return { ...review, hold: await holdOn(context, review) };
    });
    api.route(cashierRoutes[`approve${Kind}`], ({ staff, params }) =>
      decideRequest(context, staff, kind, params.id, { status: 'approved' }),
    );
    api.route(cashierRoutes[`decline${Kind}`], ({ staff, params, body }) =>
      decideRequest(context, staff, kind, params.id, { status: 'declined', reason: body.reason }),
    );
  }

  api.route(cashierRoutes.gatewaySettings, ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    // A draft is found by its id, and is in no list.
    const asked = query.brandId ? context.brands.get(query.brandId) : undefined;
    const brands = (asked ? [asked] : context.brands.all()).filter(
      ({ id, features }) => features.includes('wallet') && (brandIds?.includes(id) ?? true),
    );
    return Promise.all(
      brands.map(async (brand) => ({
        brandId: brand.id,
        name: brand.name,
        currency: brand.currency,
        moneyMode: brand.moneyMode,
        gateways: await settingsOf(context, db, brand),
      })),
    );
  });
  api.route(cashierRoutes.changeGateway, ({ staff, params, body: { seen, ...change } }) => {
    const brand = context.brands.get(params.brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    requireBrand(staff, brand.id);
    return changeSettings(context, brand, params.code, change, seen);
  });

  registerBankImportRoutes(api, context);
}
