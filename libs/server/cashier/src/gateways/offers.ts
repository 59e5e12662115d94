import type { BrandDefinition } from '@pavilion/contract';
import {
  GATEWAY_RULES,
  type GatewayOffer,
  type GatewaySettings,
  isGateway,
  type PayoutDetails,
  payoutFields,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { leastPaymentFor, payoutFor, type Rate, rateFromNumber } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { settingsOf } from './settings';

const SAMPLE_QR_TEXT = 'Play money sample. Do not send real funds.';
const SAMPLE_BANK: PayoutDetails = {
  accountNumber: '000000000000',
  ifscCode: 'SAMPLE00000',
  bankName: 'Sample Bank',
  branch: 'Sample Branch',
  mobileNumber: '0000000000',
};

/** A rate is checked before it is stored. */
export const rateOf = ({ rate }: { rate: number }): Rate => rateFromNumber(rate) as Rate;

function toOffer(brand: BrandDefinition, settings: GatewaySettings): GatewayOffer {
  const { code, name, currency, rate, accountName, account, takesDeposits, paysWithdrawals } = settings;
  const deposit = {
    min: amountToNumber(leastPaymentFor(amountFromWire(settings.minDeposit), rateOf(settings))),
    max: amountToNumber(payoutFor(amountFromWire(settings.maxDeposit), rateOf(settings))),
  };
  const qrText = brand.moneyMode === 'play' ? SAMPLE_QR_TEXT : account;
  return {
    code,
    name,
    currency,
    rate,
    deposit: takesDeposits ? deposit : null,
    withdrawal: paysWithdrawals ? { min: settings.minWithdrawal, max: settings.maxWithdrawal } : null,
    receiving: takesDeposits && isGateway(code) ? { accountName, account, qrText } : null,
    fields: Object.entries(payoutFields(code)).map(([field, format]) => ({ name: field, format })),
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

/** Staff cannot give a bank account, so only play money shows one. */
export const receivingAccounts = (brand: BrandDefinition, offers: readonly GatewayOffer[]): PayoutDetails[] =>
  offers.flatMap(({ code, receiving }) => {
    if (!receiving || !isGateway(code)) return [];
    const bank = brand.moneyMode === 'play' && GATEWAY_RULES[code].takesBankTransfers && SAMPLE_BANK;
    return { gateway: code, accountName: receiving.accountName, account: receiving.account, ...bank };
  });
