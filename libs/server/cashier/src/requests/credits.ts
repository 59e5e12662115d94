import { anyOf, type Db } from '@pavilion/database';
import type { RequestRow } from '../tables';
import { requestsWhere } from './lists';

export type Credit = Pick<RequestRow, 'id' | 'gateway_amount'> & { decided_at: Date };

/** The reference as the player's bank has it. */
const baseOf = (reference: string | null): string => reference?.split('/')[0] ?? '';

/** A reference is credited once, so each further payment under one of ours is stored under one of its own. */
export const referenceOfNth = (reference: string | null, nth: number): string =>
  baseOf(reference) + (nth > 1 ? `/${nth}` : '');

/** For each of these that is an approved deposit by an own method, all that its reference has credited, oldest first. */
export async function creditsUnder(db: Db, rows: readonly RequestRow[]): Promise<Map<number, Credit[]>> {
  const deposits = rows.filter(
    (row) => row.kind === 'deposit' && row.own_method && row.status === 'approved',
  );
  if (deposits.length === 0) return new Map();
  const credits = await requestsWhere(db, { kind: 'deposit', status: 'approved' })
    .select(['id', 'reference', 'gateway_amount', 'decided_at'])
    .where('player_id', '=', anyOf(deposits.map((row) => row.player_id)))
    .where('own_method', 'is not', null)
    .orderBy('id')
    .$narrowType<{ decided_at: Date }>()
    .execute();
  const byReference = new Map<string, Credit[]>();
  for (const credit of credits)
    byReference.set(baseOf(credit.reference), [...(byReference.get(baseOf(credit.reference)) ?? []), credit]);
  return new Map(deposits.map(({ id, reference }) => [id, byReference.get(baseOf(reference)) ?? []]));
}
