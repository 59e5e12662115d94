import { type BrandDefinition, DEFAULT_CEILING, type Gateway } from '@pavilion/contract';
import {
  GATEWAY_FORMS,
  type GatewaySettings,
  type GatewayTerms,
  HOSTED_CHECKOUT,
  METHOD_NAMES,
  PAYMENT_METHODS,
  type PaymentMethod,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import type { CashierContext } from '../context';
import { tablesOf } from '../tables';
import { SAMPLE_ACCOUNTS } from './samples';

export const isManual = (code: PaymentMethod): code is Gateway => code in GATEWAY_FORMS;
export const isSavedMethod = (code: PaymentMethod): boolean => code === 'bank' || code === 'card';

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
  if (isReal && isManual(code) && GATEWAY_FORMS[code].currency !== 'USDT')
    return 'It serves a country that prohibits real-money gaming.';
  return null;
}

function currencyOf({ checkout }: CashierContext, brand: BrandDefinition, code: PaymentMethod): string {
  if (isManual(code)) return GATEWAY_FORMS[code].currency;
  return code === HOSTED_CHECKOUT ? (checkout?.currency ?? 'USDT') : brand.currency;
}

/** With real money a gateway stays off until staff have seen its rate and given it an account. */
function defaultTerms(brand: BrandDefinition, code: PaymentMethod): GatewayTerms {
  const isOn = brand.moneyMode === 'play' && (!isManual(code) || brand.gateways.includes(code));
  return {
    takesDeposits: isOn && !isSavedMethod(code),
    paysWithdrawals: isSavedMethod(code) || (isOn && isManual(code)),
    rate: 1,
    minDeposit: 1,
    maxDeposit: DEFAULT_CEILING,
    minWithdrawal: 1,
    maxWithdrawal: DEFAULT_CEILING,
    accountName: isManual(code) ? brand.name : '',
    account: '',
  };
}

/** Every method's settings, read from the database each time so that all nodes agree at once. */
export async function settingsOf(
  context: CashierContext,
  db: Db,
  brand: BrandDefinition,
): Promise<GatewaySettings[]> {
  const rows = await tablesOf(db)
    .selectFrom('gateway_settings')
    .selectAll()
    .where('brand_id', '=', brand.id)
    .execute();
  return PAYMENT_METHODS.map((code) => {
    const terms = { ...defaultTerms(brand, code), ...rows.find(({ gateway }) => gateway === code)?.terms };
    const unavailable = whyUnavailable(context, brand, code);
    return {
      ...terms,
      ...(brand.moneyMode === 'play' &&
        isManual(code) && {
          account: SAMPLE_ACCOUNTS[code],
        }),
      ...(unavailable !== null && { takesDeposits: false, paysWithdrawals: false }),
      code,
      name: METHOD_NAMES[code],
      currency: currencyOf(context, brand, code),
      unavailable,
    };
  });
}
