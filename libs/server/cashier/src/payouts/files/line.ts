import { PAYOUT_FILE_FORMATS, type PayoutDetails, type PayoutFileFormat } from '@pavilion/contract/cashier';
import { type Amount, amountToDecimal } from '@pavilion/money';
import { isSEPACountry } from 'ibantools';
import type { CashierContext } from '../../context';
import { unsealDetails } from '../../saved-details';
import type { RequestRow } from '../../tables';
import { type Payee, payeeOf } from '../payee';

/** One payment of a file. */
export interface Line {
  readonly row: RequestRow;
  readonly details: PayoutDetails;
  readonly payee: Payee;
  /** What the player's bank shows them. */
  readonly text: string;
}

export function lineOf({ platform, brands }: CashierContext, row: RequestRow): Line {
  const details = unsealDetails(platform, row.player_id, row.sealed_details);
  const sender = row.money_mode === 'play' ? 'PLAY MONEY - DO NOT PAY -' : brands.get(row.brand_id)?.name;
  return { row, details, payee: payeeOf(row, details), text: `${sender ?? row.brand_id} ${row.id}` };
}

const fitsSepa = ({ row, payee: { name, iban } }: Line): boolean =>
  row.gateway_currency === 'EUR' && Boolean(name && iban && isSEPACountry(iban.slice(0, 2)));

export const formatsFor = (line: Line): PayoutFileFormat[] =>
  PAYOUT_FILE_FORMATS.filter((format) => format !== 'sepa' || fitsSepa(line));

/** Payouts share a file only if they leave one account in one currency. */
export const batchKeyOf = ({ brand_id, gateway, gateway_currency, money_mode }: RequestRow): string =>
  [brand_id, gateway, gateway_currency, money_mode].join(' ');

export function withCents(amount: Amount): string {
  const [whole, fraction = ''] = amountToDecimal(amount).split('.');
  return `${whole}.${fraction.padEnd(2, '0')}`;
}
