import { DAY_MS, type MoneyMode } from '@pavilion/contract';
import {
  DEPOSIT_EXPIRY_DAYS,
  type RequestKind,
  type RequestStatus,
  WITHDRAWAL_EXPIRY_DAYS,
} from '@pavilion/contract/cashier';
import type { Db, Transaction } from '@pavilion/database';
import { balanceOf, type LockedWallets } from '@pavilion/ledger';
import { amountToNumber, floorToCent } from '@pavilion/money';
import type { Matter, Platform } from '@pavilion/ports';
import { AppError, isUniqueViolation } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { wasErased } from '../erased-references';
import { type RequestRow, tablesOf } from '../tables';
import { entriesFor } from './entries';
import { countOf, requestsWhere } from './lists';
import { noticesFor } from './notices';
import type { Quote } from './quote';

const LIFE_MS = { deposit: DEPOSIT_EXPIRY_DAYS * DAY_MS, withdrawal: WITHDRAWAL_EXPIRY_DAYS * DAY_MS };

/** A transaction in which the request's player has their wallet locked. Every change of a request is made in one. */
export interface Locked {
  readonly tx: Transaction;
  readonly wallets: LockedWallets;
}

export type NewRequest = Quote &
  Partial<
    Pick<
      RequestRow,
      | 'reference'
      | 'destination'
      | 'sealed_details'
      | 'upload_id'
      | 'checkout'
      | 'expires_at'
      | 'own_method'
      | 'announced_amount'
    >
  >;

export interface Decision {
  readonly status: Exclude<RequestStatus, 'pending'>;
  readonly reason?: string;
  readonly by?: string;
  readonly payout?: 'waiting';
}

export const findRequest = (db: Db, kind: RequestKind, id: number): Promise<RequestRow> =>
  requestsWhere(db, { kind })
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));

export const withWalletOf = <Result>(
  { ledger }: CashierContext,
  playerId: number,
  work: (locked: Locked) => Promise<Result>,
): Promise<Result> => ledger.once({ playerId, idempotency: null }, (tx, wallets) => work({ tx, wallets }));

export const matterOf = (kind: Matter['kind'], row: RequestRow): Matter => ({
  kind,
  brandId: row.brand_id,
  moneyMode: row.money_mode,
  playerId: row.player_id,
  amount: row.amount,
  withdrawalId: row.id,
});

const referenceUsed = (): AppError => new AppError('REFERENCE_USED', { field: 'utr' });

/** The unique index settles a race, but knows only one spelling. */
async function isTaken(
  platform: Platform,
  db: Db,
  reference: string,
  moneyMode: MoneyMode,
): Promise<boolean> {
  if (await wasErased(platform, db, reference, moneyMode)) return true;
  const claims = requestsWhere(db, { reference }).where('money_mode', '=', moneyMode);
  return (await countOf(claims.where('status', 'in', ['pending', 'approved']))) > 0;
}

export async function openRequest(
  { platform }: CashierContext,
  { tx, wallets }: Locked,
  playerId: number,
  request: NewRequest,
): Promise<RequestRow> {
  const { clock } = platform;
  const wallet = wallets.get(playerId);
  if (request.kind === 'withdrawal' && request.amount > balanceOf(wallet))
    throw new AppError('BALANCE_TOO_LOW', { balance: amountToNumber(floorToCent(balanceOf(wallet))) });
  if (request.reference && (await isTaken(platform, tx.db, request.reference, wallet.moneyMode)))
    throw referenceUsed();
  const row = await tablesOf(tx.db)
    .insertInto('payment_requests')
    .values({
      status: 'pending',
      player_id: playerId,
      brand_id: wallet.brandId,
      currency: wallet.currency,
      money_mode: wallet.moneyMode,
      created_at: clock.date(),
      expires_at: new Date(clock.now() + LIFE_MS[request.kind]),
      ...request,
    })
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch((error: unknown) => {
      throw isUniqueViolation(error) ? referenceUsed() : error;
    });
  await wallets.post(entriesFor(row));
  return row;
}

/** Adds an approved request to its UTC day's total, for reports. A failed payout is taken off on the day that it fails. */
export async function addToDailyPayments(
  db: Db,
  { brand_id, kind, amount }: RequestRow,
  at: Date,
): Promise<void> {
  await tablesOf(db)
    .insertInto('daily_payments')
    .values({ day: at.toISOString().slice(0, 10), brand_id, kind, amount })
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'brand_id', 'kind'])
        .doUpdateSet((row) => ({ amount: row('daily_payments.amount', '+', amount) })),
    )
    .execute();
}

/** Ends a pending request, moves its money and tells the player. Null if it had already ended. */
export async function closeRequest(
  { platform, notifier, others }: CashierContext,
  { tx, wallets }: Locked,
  id: number,
  { status, reason, by, payout }: Decision,
): Promise<RequestRow | null> {
  const now = platform.clock.date();
  const row = await tablesOf(tx.db)
    .updateTable('payment_requests')
    .set({ status, reason, decided_by: by, decided_at: now, payout })
    .where('id', '=', id)
    .where('status', '=', 'pending')
    .returningAll()
    .executeTakeFirst();
  if (!row) return null;
  await wallets.post(entriesFor(row));
  await notifier.notify(tx, noticesFor(row));
  if (row.kind === 'withdrawal' && status !== 'approved') await others().approvals.lapse(tx.db, id);
  if (status === 'approved') await addToDailyPayments(tx.db, row, now);
  return row;
}
