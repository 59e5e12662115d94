import { type BrandDefinition, DEFAULT_CEILING } from '@pavilion/contract';
import {
  GATEWAY_RULES,
  type GatewaySettings,
  type GatewayTerms,
  HOSTED_CHECKOUT,
  isGateway,
  isSavedMethod,
  methodName,
  PAYMENT_METHODS,
  type PaymentMethod,
  PROHIBITED_COUNTRIES,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import type { CashierContext } from '../context';
import { type Tables, tablesOf } from '../tables';
import { GATEWAY_ACCOUNTS } from './accounts';
import { currencyLapse, OFF } from './terms';

function whyUnavailable(
  { checkout }: CashierContext,
  brand: BrandDefinition,
  code: PaymentMethod,
): string | null {
  const isReal = brand.moneyMode === 'real';
  if (code === HOSTED_CHECKOUT && !checkout)
    return 'Set BINANCE_PAY_API_KEY and BINANCE_PAY_SECRET to offer it.';
  if (code === HOSTED_CHECKOUT && checkout?.takesRealFunds && !isReal)
    return 'It takes real funds, and this brand has play money.';
  if (code === 'card' && isReal) return "Real money goes to a card only through a payout provider's token.";
  if (isReal && isGateway(code) && (GATEWAY_RULES[code].country ?? '') in PROHIBITED_COUNTRIES)
    return 'It serves a country that prohibits real-money gaming.';
  return null;
}

export function currencyOf(
  { checkout }: CashierContext,
  walletCurrency: string,
  code: PaymentMethod,
): string {
  if (isGateway(code)) return GATEWAY_RULES[code].currency;
  return code === HOSTED_CHECKOUT ? (checkout?.currency ?? 'USDT') : walletCurrency;
}

export const UNSET: GatewayTerms = {
  ...OFF,
  rate: null,
  minDeposit: 1,
  maxDeposit: DEFAULT_CEILING,
  minWithdrawal: 1,
  maxWithdrawal: DEFAULT_CEILING,
  accountName: '',
  account: '',
};

/** A play-money brand that lists gateways starts with them on, and all at par. One that lists none starts with nothing. */
function defaultTerms(brand: BrandDefinition, code: PaymentMethod, currency: string): GatewayTerms {
  const listsAny = brand.gateways.length > 0;
  const isSample = listsAny && brand.moneyMode === 'play';
  const startsOn = isSample && (!isGateway(code) || brand.gateways.includes(code));
  return {
    ...UNSET,
    takesDeposits: startsOn && !isSavedMethod(code),
    paysWithdrawals: isSavedMethod(code) ? listsAny : startsOn && isGateway(code),
    rate: isSample || currency === brand.currency ? 1 : null,
    accountName: isGateway(code) ? brand.name : '',
  };
}

type StoredTerms = Pick<Tables['gateway_settings'], 'terms' | 'wallet_currency'>;

/** What staff changed, less what the brand's present currency or money has made void. */
export function standingTerms(
  brand: BrandDefinition,
  row: StoredTerms | undefined,
  code: PaymentMethod,
): { terms: Partial<GatewayTerms>; lapse: string | null } {
  if (!row) return { terms: {}, lapse: null };
  const { rate: _rate, ...withoutRate } = row.terms;
  const lapse = currencyLapse(row.wallet_currency ?? brand.currency, brand.currency);
  if (lapse) return { terms: { ...withoutRate, ...OFF }, lapse };
  if (brand.moneyMode === 'real' && isGateway(code) && row.terms.takesDeposits && !row.terms.account)
    return {
      terms: { ...row.terms, takesDeposits: false },
      lapse: 'With real money it needs a receiving account.',
    };
  return { terms: row.terms, lapse: null };
}

/** As staff want it, whether or not it can be so. */
export function wantedSettings(
  context: CashierContext,
  brand: BrandDefinition,
  code: PaymentMethod,
  terms: Partial<GatewayTerms>,
): GatewaySettings {
  const currency = currencyOf(context, brand.currency, code);
  return {
    ...defaultTerms(brand, code, currency),
    ...terms,
    ...(brand.moneyMode === 'play' && isGateway(code) && { account: GATEWAY_ACCOUNTS[code].sample }),
    code,
    name: methodName(code),
    currency,
    unavailable: whyUnavailable(context, brand, code),
    lapse: null,
  };
}

export const storedTermsOf = (db: Db, brandId: string): Promise<Tables['gateway_settings'][]> =>
  tablesOf(db).selectFrom('gateway_settings').selectAll().where('brand_id', '=', brandId).execute();

/** Every built-in method's settings, read from the database each time so that all nodes agree at once. */
export async function settingsOf(
  context: CashierContext,
  db: Db,
  brand: BrandDefinition,
): Promise<GatewaySettings[]> {
  const rows = await storedTermsOf(db, brand.id);
  return PAYMENT_METHODS.map((code) => {
    const row = rows.find(({ gateway }) => gateway === code);
    const { terms, lapse } = standingTerms(brand, row, code);
    const wanted = wantedSettings(context, brand, code, terms);
    return { ...wanted, ...((wanted.unavailable !== null || wanted.rate === null) && OFF), lapse };
  });
}
