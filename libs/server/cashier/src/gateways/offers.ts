import type { BrandDefinition } from '@pavilion/contract';
import {
  type GatewayOffer,
  type GatewaySettings,
  HOSTED_CHECKOUT,
  PAYOUT_FIELDS,
  type PayoutDetails,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { leastPaymentFor, payoutFor, type Rate, rateFromNumber } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { SAMPLE_QR_TEXT, SAMPLE_UPI_BANK } from './samples';
import { isManual, settingsOf } from './settings';

/** A rate is checked before it is stored. */
export const rateOf = ({ rate }: { rate: number }): Rate => rateFromNumber(rate) as Rate;

export function toOffer(brand: BrandDefinition, settings: GatewaySettings): GatewayOffer {
  const { code, name, currency, rate, accountName, account, takesDeposits, paysWithdrawals } = settings;
  const deposit = {
    min: amountToNumber(leastPaymentFor(amountFromWire(settings.minDeposit), rateOf(settings))),
    max: amountToNumber(payoutFor(amountFromWire(settings.maxDeposit), rateOf(settings))),
  };
  const qrText = brand.moneyMode === 'play' ? SAMPLE_QR_TEXT : account;
  const formats = code === HOSTED_CHECKOUT ? {} : PAYOUT_FIELDS[code];
  return {
    code,
    name,
    currency,
    rate,
    deposit: takesDeposits ? deposit : null,
    withdrawal: paysWithdrawals ? { min: settings.minWithdrawal, max: settings.maxWithdrawal } : null,
    receiving: takesDeposits && isManual(code) ? { accountName, account, qrText } : null,
    fields: Object.entries<string>(formats).map(([field, format]) => ({ name: field, format })),
  };
}

export async function offersOf(
  context: CashierContext,
  db: Db,
  brand: BrandDefinition,
): Promise<GatewayOffer[]> {
  return (await settingsOf(context, db, brand))
    .filter(({ takesDeposits, paysWithdrawals }) => takesDeposits || paysWithdrawals)
    .map((settings) => toOffer(brand, settings));
}

export async function requireOffer(
  context: CashierContext,
  db: Db,
  brand: BrandDefinition,
  code: string,
): Promise<GatewayOffer> {
  const offer = (await offersOf(context, db, brand)).find((each) => each.code === code);
  if (!offer) throw new AppError('GATEWAY_UNAVAILABLE');
  return offer;
}

/** Only a play-money brand can have Paytm, so its bank account is always the sample. */
export const receivingAccounts = (offers: readonly GatewayOffer[]): PayoutDetails[] =>
  offers.flatMap(({ code, receiving }) =>
    receiving
      ? {
          gateway: code,
          accountName: receiving.accountName,
          account: receiving.account,
          ...(code === 'm_paytm' && SAMPLE_UPI_BANK),
        }
      : [],
  );
