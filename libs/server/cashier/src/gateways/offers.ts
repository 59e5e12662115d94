import type { BrandDefinition } from '@pavilion/contract';
import {
  GATEWAY_RULES,
  type GatewayOffer,
  type GatewaySettings,
  isGateway,
  type MethodTerms,
  type OwnMethodSettings,
  type PayoutDetails,
  payoutFields,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { leastPaymentFor, payoutFor, type Rate, rateFromNumber } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { ownMethodsOf } from './own-methods';
import { withSamples } from './own-samples';
import { settingsOf } from './settings';
import { isOn } from './terms';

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

type Priced = Pick<GatewayOffer, 'rate' | 'deposit' | 'withdrawal'>;

/** Null for a method that is off. */
function pricedBy(terms: MethodTerms): Priced | null {
  const { rate, takesDeposits, paysWithdrawals } = terms;
  if (rate === null || !isOn(terms)) return null;
  const deposit = {
    min: amountToNumber(leastPaymentFor(amountFromWire(terms.minDeposit), rateOf({ rate }))),
    max: amountToNumber(payoutFor(amountFromWire(terms.maxDeposit), rateOf({ rate }))),
  };
  return {
    rate,
    deposit: takesDeposits ? deposit : null,
    withdrawal: paysWithdrawals ? { min: terms.minWithdrawal, max: terms.maxWithdrawal } : null,
  };
}

function builtInOffer(brand: BrandDefinition, settings: GatewaySettings): GatewayOffer | null {
  const { code, name, currency, accountName, account, takesDeposits } = settings;
  const priced = pricedBy(settings);
  const qrText = brand.moneyMode === 'play' ? SAMPLE_QR_TEXT : account;
  const receiving = takesDeposits && isGateway(code) ? { accountName, account, qrText } : null;
  const fields = Object.entries(payoutFields(code)).map(([field, format]) => ({ name: field, format }));
  return priced && { code, name, currency, ...priced, receiving, fields };
}

function ownOffer(brand: BrandDefinition, settings: OwnMethodSettings): GatewayOffer | null {
  const { code, title, name, instructions, currency, takesDeposits } = settings;
  const priced = pricedBy(settings);
  const face = {
    title,
    name,
    instructions,
    receiving: takesDeposits ? settings.receiving : [],
    fields: settings.fields,
  };
  const own = brand.moneyMode === 'play' ? withSamples(face, brand.name) : face;
  const fields = own.fields.map(({ id, format }) => ({ name: id, format }));
  return priced && { code, name: title, own, currency, ...priced, receiving: null, fields };
}

/** The brand's own methods come first. */
export async function offersOf(
  context: CashierContext,
  db: Db,
  brand: BrandDefinition,
): Promise<GatewayOffer[]> {
  const [own, builtIn] = await Promise.all([ownMethodsOf(db, brand), settingsOf(context, db, brand)]);
  return [
    ...own.flatMap((settings) => ownOffer(brand, settings) ?? []),
    ...builtIn.flatMap((settings) => builtInOffer(brand, settings) ?? []),
  ];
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

/** An own method's account is not listed, since a payment to it needs a deposit's reference. */
export const receivingAccounts = (brand: BrandDefinition, offers: readonly GatewayOffer[]): PayoutDetails[] =>
  offers.flatMap(({ code, receiving }) => {
    if (!receiving || !isGateway(code)) return [];
    const bank = brand.moneyMode === 'play' && GATEWAY_RULES[code].takesBankTransfers && SAMPLE_BANK;
    return { gateway: code, accountName: receiving.accountName, account: receiving.account, ...bank };
  });
