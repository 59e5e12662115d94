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
import { tablesOf } from '../tables';
import { GATEWAY_ACCOUNTS } from './accounts';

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

function currencyOf({ checkout }: CashierContext, brand: BrandDefinition, code: PaymentMethod): string {
  if (isGateway(code)) return GATEWAY_RULES[code].currency;
  return code === HOSTED_CHECKOUT ? (checkout?.currency ?? 'USDT') : brand.currency;
}

/** With real money a gateway stays off until staff have seen its rate and given it an account. */
function defaultTerms(brand: BrandDefinition, code: PaymentMethod): GatewayTerms {
  const isOn = brand.moneyMode === 'play' && (!isGateway(code) || brand.gateways.includes(code));
  return {
    takesDeposits: isOn && !isSavedMethod(code),
    paysWithdrawals: isSavedMethod(code) || (isOn && isGateway(code)),
    rate: 1,
    minDeposit: 1,
    maxDeposit: DEFAULT_CEILING,
    minWithdrawal: 1,
    maxWithdrawal: DEFAULT_CEILING,
    accountName: isGateway(code) ? brand.name : '',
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
      ...(brand.moneyMode === 'play' && isGateway(code) && { account: GATEWAY_ACCOUNTS[code].sample }),
      ...(unavailable !== null && { takesDeposits: false, paysWithdrawals: false }),
      code,
      name: methodName(code),
      currency: currencyOf(context, brand, code),
      unavailable,
    };
  });
}
