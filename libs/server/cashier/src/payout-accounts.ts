import type { PayoutDetails, ShownOwnMethod } from '@pavilion/contract/cashier';
import { type Db, rowsOf } from '@pavilion/database';
import { isIban } from '@pavilion/money/payments';
import type { PayoutAccount, Platform, SealedDetails } from '@pavilion/ports';
import { sql } from 'kysely';
import { unsealDetails } from './saved-details';

const WITHDRAWALS_COMPARED = 100;
/** An IFSC begins with its bank, and any branch's reaches the same account. */
const BANK_LETTERS = 4;
const NATIONAL_DIGITS = 10;

const mobileOf = (number: string): string => number.replace(/\D/g, '').slice(-NATIONAL_DIGITS);

/** A free text may be shared by several accounts, and of a card little is kept: all of their details must agree. */
function accountIn(details: PayoutDetails, own: ShownOwnMethod | null): string {
  const given = (format: string): string | undefined =>
    details[own?.fields.find((field) => field.format === format && details[field.id])?.id ?? ''];
  const { accountNumber, ifscCode = '', upiId, address } = details;
  if (accountNumber && isIban(accountNumber)) return accountNumber;
  if (accountNumber) return `${ifscCode.slice(0, BANK_LETTERS)} ${accountNumber.replace(/^0+/, '')}`;
  const named = upiId ?? address ?? given('iban') ?? given('email');
  const mobile = details.walletNumber ?? given('mobile');
  return named ?? (mobile ? mobileOf(mobile) : Object.values(details).sort().join(' '));
}

interface Row extends Omit<PayoutAccount, 'account'> {
  readonly sealed: string | null;
  readonly own: ShownOwnMethod | null;
}

const sealedAccounts = (db: Db, playerIds: readonly number[]): Promise<Row[]> =>
  rowsOf(
    db,
    sql`
      select p.id as "playerId", kept.id as "withdrawalId", sealed_details as sealed, own_method as own
      from unnest(${playerIds}::int[]) as p(id), lateral (
        (select id, sealed_details, own_method from payment_requests
          where player_id = p.id and kind = 'withdrawal' order by id desc limit ${WITHDRAWALS_COMPARED})
        union all select null, sealed_details, own_method from saved_details where player_id = p.id) as kept`,
  );

export const createPayoutAccounts =
  (platform: Platform): SealedDetails<PayoutAccount> =>
  async (db, playerIds) =>
    (await sealedAccounts(db, playerIds)).map(({ sealed, own, ...row }) => ({
      ...row,
      account: accountIn(unsealDetails(platform, row.playerId, sealed), own).toLowerCase(),
    }));
