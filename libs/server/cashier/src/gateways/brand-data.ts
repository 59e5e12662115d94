import { type ExportedGateways, PAYMENT_METHODS } from '@pavilion/contract/cashier';
import { exportedGatewaysSchema } from '@pavilion/contract/cashier/schemas';
import type { Transaction } from '@pavilion/database';
import type { CashierContext } from '../context';
import { tablesOf } from '../tables';
import { insertOwnMethod, readOwnMethod } from './change-own-methods';
import { checkUses, readReceiving } from './change-settings';
import { storedMethodsOf } from './own-methods';
import { currencyOf, storedTermsOf, UNSET } from './settings';
import { checkFigures, refuse } from './terms';

export async function exportGateways(
  { platform, brands }: CashierContext,
  brandId: string,
): Promise<ExportedGateways> {
  const { db } = platform.database;
  return {
    gateways: Object.fromEntries(
      (await storedTermsOf(db, brandId)).map(({ gateway, terms, wallet_currency }) => [
        gateway,
        { terms, walletCurrency: wallet_currency ?? brands.get(brandId)?.currency },
      ]),
    ),
    ownMethods: (await storedMethodsOf(db, brandId)).map(({ method, wallet_currency }) => ({
      method,
      walletCurrency: wallet_currency,
    })),
  };
}

/**
 * The brand is not known yet, so what depends on it is settled on each reading: a method stays off if its currency,
 * rate or receiving details do not fit the brand.
 */
export async function importGateways(
  context: CashierContext,
  { db }: Transaction,
  brand_id: string,
  data: unknown,
): Promise<void> {
  const parsed = exportedGatewaysSchema.safeParse(data);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw refuse(
      'file',
      `The file's ways to pay cannot be read, at ${issue?.path.join('.') || 'the top'}: ${issue?.message}`,
    );
  }
  for (const gateway of PAYMENT_METHODS) {
    const given = parsed.data.gateways[gateway];
    if (!given) continue;
    const terms = { ...given.terms, ...readReceiving(gateway, given.terms) };
    // With no rate of its own it is at par or off, whichever the brand's definition says.
    const whole = { ...UNSET, rate: 1, ...terms };
    checkUses(gateway, whole);
    checkFigures(whole, currencyOf(context, given.walletCurrency, gateway));
    await tablesOf(db)
      .insertInto('gateway_settings')
      .values({ brand_id, gateway, terms, wallet_currency: given.walletCurrency })
      .execute();
  }
  for (const { method, walletCurrency } of parsed.data.ownMethods)
    await insertOwnMethod(context.platform, db, {
      brand_id,
      method: readOwnMethod(method, walletCurrency),
      wallet_currency: walletCurrency,
    });
}

/** A discarded draft has had no players, so its settings are all that is here. */
export async function forgetBrand({ db }: Transaction, brandId: string): Promise<void> {
  for (const table of ['gateway_settings', 'own_methods', 'bank_layouts'] as const)
    await tablesOf(db).deleteFrom(table).where('brand_id', '=', brandId).execute();
}
