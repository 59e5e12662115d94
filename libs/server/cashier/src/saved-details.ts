import {
  MAX_SAVED_DETAILS,
  type PayoutDetails,
  payoutFields,
  type SavedDetails,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { isCardCurrent, isIban, type TypedFields } from '@pavilion/money/payments';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { CashierContext, Caller } from './context';
import { requireFields } from './read-input';
import { tablesOf } from './tables';

const labelOf = (playerId: number): string => `payment details ${playerId}`;

export const sealDetails = ({ vault }: Platform, playerId: number, details: PayoutDetails): string =>
  vault.sealText(JSON.stringify(details), labelOf(playerId));

export const unsealDetails = ({ vault }: Platform, playerId: number, sealed: string | null): PayoutDetails =>
  sealed === null || vault.isLost(sealed)
    ? {}
    : (JSON.parse(vault.unsealText(sealed, labelOf(playerId))) as PayoutDetails);

/** Latest first. */
export async function savedDetailsOf(platform: Platform, db: Db, playerId: number): Promise<SavedDetails[]> {
  const rows = await tablesOf(db)
    .selectFrom('saved_details')
    .selectAll()
    .where('player_id', '=', playerId)
    .orderBy('id', 'desc')
    .execute();
  return rows
    .filter(({ sealed_details }) => !platform.vault.isLost(sealed_details))
    .map(({ id, type, sealed_details }) => ({
      id,
      type,
      details: unsealDetails(platform, playerId, sealed_details),
    }));
}

export function requireCurrentCard({ expiryMonth, expiryYear }: PayoutDetails, now: Date): void {
  if (!isCardCurrent(Number(expiryMonth), Number(expiryYear), now)) throw new AppError('CARD_EXPIRED');
}

function readCard(typed: TypedFields, now: Date): PayoutDetails {
  const { cardNumber = '', ...kept } = requireFields(payoutFields('card'), typed);
  requireCurrentCard(kept, now);
  return { ...kept, lastFour: cardNumber.slice(-4) };
}

/** Of a card too little is kept to tell it by its number. */
const identityOf = (details: PayoutDetails): string =>
  details.accountNumber
    ? `${details.accountNumber} ${isIban(details.accountNumber) ? '' : details.ifscCode}`
    : JSON.stringify(details).toLowerCase();

/** Saving an account again corrects its other details, and adds no second one. */
export function saveDetails(
  { platform, ledger }: CashierContext,
  { brand, player: { playerId, isDemo } }: Caller,
  { type, ...typed }: TypedFields & Pick<SavedDetails, 'type'>,
): Promise<SavedDetails> {
  if (isDemo) throw new AppError('DEMO_NOT_ALLOWED');
  if (type === 'card' && brand.moneyMode === 'real') throw new AppError('GATEWAY_UNAVAILABLE');
  const now = platform.clock.date();
  const details = type === 'card' ? readCard(typed, now) : requireFields(payoutFields('bank'), typed);

  return ledger.once({ playerId, idempotency: null }, async ({ db }) => {
    const saved = await savedDetailsOf(platform, db, playerId);
    const sealed_details = sealDetails(platform, playerId, details);
    const same = saved.find((each) => identityOf(each.details) === identityOf(details));
    if (same) {
      await tablesOf(db)
        .updateTable('saved_details')
        .set({ sealed_details })
        .where('id', '=', same.id)
        .execute();
      return { ...same, details };
    }
    if (saved.length >= MAX_SAVED_DETAILS)
      throw new AppError('TOO_MANY_SAVED_DETAILS', { max: MAX_SAVED_DETAILS });
    const { id } = await tablesOf(db)
      .insertInto('saved_details')
      .values({ player_id: playerId, type, sealed_details, created_at: now })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, type, details };
  });
}

export async function removeDetails(db: Db, playerId: number, id: number): Promise<{ id: number }> {
  return tablesOf(db)
    .deleteFrom('saved_details')
    .where('id', '=', id)
    .where('player_id', '=', playerId)
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
}
