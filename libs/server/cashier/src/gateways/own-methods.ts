import { type BrandDefinition, defaultLanguageOf, wordingIn } from '@pavilion/contract';
import type { OwnMethod, OwnMethodCode, OwnMethodSettings } from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { tablesOf } from '../tables';
import { currencyLapse, OFF } from './terms';

interface StoredMethod {
  code: OwnMethodCode;
  method: OwnMethod;
  wallet_currency: string;
}

/** With play money a receiving detail may be left empty, since players see a sample in its place. */
export const lacksReceiving = ({ receiving }: OwnMethod, { moneyMode }: BrandDefinition): boolean =>
  moneyMode === 'real' && receiving.some(({ value }) => value === '');

function toSettings(
  brand: BrandDefinition,
  { code, method, wallet_currency }: StoredMethod,
): OwnMethodSettings {
  const title = wordingIn(method.name, defaultLanguageOf(brand), brand) ?? code;
  const lapse = currencyLapse(wallet_currency, brand.currency);
  const settings = { ...method, code, title, lapse };
  if (lapse) return { ...settings, ...OFF, rate: method.currency === brand.currency ? 1 : null };
  if (method.takesDeposits && lacksReceiving(method, brand))
    return { ...settings, takesDeposits: false, lapse: 'With real money it needs its receiving details.' };
  return settings;
}

export const storedMethodsOf = (db: Db, brandId: string): Promise<StoredMethod[]> =>
  tablesOf(db).selectFrom('own_methods').selectAll().where('brand_id', '=', brandId).orderBy('id').execute();

/** The methods that a brand's staff defined, oldest first. */
export const ownMethodsOf = async (db: Db, brand: BrandDefinition): Promise<OwnMethodSettings[]> =>
  (await storedMethodsOf(db, brand.id)).map((row) => toSettings(brand, row));
