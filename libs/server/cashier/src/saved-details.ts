import type { BrandDefinition } from '@pavilion/contract';
import {
  isOwnMethod,
  MAX_SAVED_DETAILS,
  ownFormatsOf,
  type PayoutDetails,
  payoutFields,
  type SavedDetails,
} from '@pavilion/contract/cashier';
import type { Db } from '@pavilion/database';
import { isCardCurrent, isIban, type TypedFields } from '@pavilion/money/payments';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { CashierContext, Caller } from './context';
import { requireOffer } from './gateways/offers';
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
    .map(({ id, type, own_method, sealed_details }) => ({
      id,
      type,
      ...(own_method && { own: own_method }),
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

type Unsaved = Omit<SavedDetails, 'id'>;
type DetailsForm = Pick<SavedDetails, 'type'> & { fields?: TypedFields };

async function readDetails(
  context: CashierContext,
  brand: BrandDefinition,
  { type, fields = {}, ...typed }: DetailsForm,
): Promise<Unsaved> {
  const { database, clock } = context.platform;
  if (type === 'card' && brand.moneyMode === 'real') throw new AppError('GATEWAY_UNAVAILABLE');
  if (type === 'card') return { type, details: readCard(typed, clock.date()) };
  if (!isOwnMethod(type)) return { type, details: requireFields(payoutFields(type), typed) };
  const { own, withdrawal } = await requireOffer(context, database.db, brand, type);
  if (!own || !withdrawal) throw new AppError('GATEWAY_UNAVAILABLE');
  const details = requireFields(ownFormatsOf(own.fields, fields), fields);
  return { type, details, own: { ...own, instructions: {}, receiving: [] } };
}

/** Of a card too little is kept to tell it by its number, and a free text may be shared by several accounts. */
function identityOf({ type, details, own }: Unsaved): string {
  const iban = own?.fields.find(({ id, format }) => format === 'iban' && details[id]);
  if (iban) return `${type} ${details[iban.id]}`;
  if (!details.accountNumber) return `${type} ${JSON.stringify(details).toLowerCase()}`;
  return `${details.accountNumber} ${isIban(details.accountNumber) ? '' : details.ifscCode}`;
}

/** Saving an account again corrects its other details, and adds no second one. */
export async function saveDetails(
  context: CashierContext,
  { brand, player: { playerId, isDemo } }: Caller,
  form: DetailsForm,
): Promise<SavedDetails> {
  const { platform, ledger } = context;
  if (isDemo) throw new AppError('DEMO_NOT_ALLOWED');
  const given = await readDetails(context, brand, form);

  return ledger.once({ playerId, idempotency: null }, async ({ db }) => {
    const saved = await savedDetailsOf(platform, db, playerId);
    const kept = { sealed_details: sealDetails(platform, playerId, given.details), own_method: given.own };
    const same = saved.find((each) => identityOf(each) === identityOf(given));
    if (same) {
      await tablesOf(db).updateTable('saved_details').set(kept).where('id', '=', same.id).execute();
      return { id: same.id, ...given };
    }
    if (saved.length >= MAX_SAVED_DETAILS)
      throw new AppError('TOO_MANY_SAVED_DETAILS', { max: MAX_SAVED_DETAILS });
    const { id } = await tablesOf(db)
      .insertInto('saved_details')
      .values({ player_id: playerId, type: given.type, ...kept, created_at: platform.clock.date() })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id, ...given };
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
