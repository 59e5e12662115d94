import { type BrandDefinition, defaultLanguageOf } from '@pavilion/contract';
import { cashierRoutes } from '@pavilion/contract/cashier/schemas';
import { type Api, requireBrand, type StaffSession, visibleBrands } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { addOwnMethod, changeOwnMethod, removeOwnMethod } from '../gateways/change-own-methods';
import { changeSettings } from '../gateways/change-settings';
import { ownMethodsOf } from '../gateways/own-methods';
import { settingsOf } from '../gateways/settings';
import { requireWalletCurrency } from '../gateways/terms';

export function registerGatewayRoutes(api: Api, context: CashierContext): void {
  const { platform, brands } = context;
  const { db } = platform.database;

  function brandFor(staff: StaffSession, brandId: string, walletCurrency?: string): BrandDefinition {
    const brand = brands.get(brandId);
    if (!brand) throw new AppError('NOT_FOUND');
    requireBrand(staff, brand.id);
    requireWalletCurrency(walletCurrency, brand.currency);
    return brand;
  }

  api.route(cashierRoutes.gatewaySettings, ({ staff, query }) => {
    const brandIds = visibleBrands(staff, query.brandId);
    // A draft is found by its id, and is in no list.
    const asked = query.brandId ? brands.get(query.brandId) : undefined;
    const listed = brands
      .all()
      .filter(({ id, features }) => features.includes('wallet') && (brandIds?.includes(id) ?? true));
    return Promise.all(
      (asked ? [asked] : listed).map(async (brand) => ({
        brandId: brand.id,
        name: brand.name,
        currency: brand.currency,
        moneyMode: brand.moneyMode,
        languages: [...new Set([defaultLanguageOf(brand), ...brand.languages])],
        gateways: await settingsOf(context, db, brand),
        ownMethods: await ownMethodsOf(db, brand),
      })),
    );
  });
  api.route(cashierRoutes.changeGateway, ({ staff, params, body: { seen, walletCurrency, ...change } }) =>
    changeSettings(context, brandFor(staff, params.brandId, walletCurrency), params.code, change, seen),
  );
  api.route(cashierRoutes.addOwnMethod, ({ staff, params, body: { walletCurrency, ...method } }) =>
    addOwnMethod(platform, brandFor(staff, params.brandId, walletCurrency), method),
  );
  api.route(cashierRoutes.changeOwnMethod, ({ staff, params, body: { seen, walletCurrency, ...change } }) =>
    changeOwnMethod(platform, brandFor(staff, params.brandId, walletCurrency), params.code, change, seen),
  );
  api.route(cashierRoutes.removeOwnMethod, ({ staff, params }) =>
    removeOwnMethod(db, brandFor(staff, params.brandId).id, params.code),
  );
}
