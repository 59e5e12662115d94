import type { PaymentRecord, RequestKind, RequestStatus } from '@pavilion/contract/cashier';
import {
  anyOf,
  type Db,
  mapPage,
  type Page,
  pageOf,
  type PageRequest,
  type Period,
  within,
} from '@pavilion/database';
import { paddingsOf } from '@pavilion/money/payments';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type RequestRow, type Tables, tablesOf } from '../tables';
import { toRecord } from './views';

interface RequestFilter {
  readonly kind?: RequestKind;
  readonly status?: RequestStatus;
  readonly playerId?: number;
  /** Null or left out is every brand. */
  readonly brandIds?: readonly string[] | null;
  /** However many zeros it was stored with. */
  readonly reference?: string;
  /** Of the decision, as in reports, or of the request while it waits. */
  readonly period?: Period;
}

export function requestsWhere(
  db: Db,
  { kind, status, playerId, brandIds, reference, period }: RequestFilter,
): SelectQueryBuilder<Tables, 'payment_requests', object> {
  return tablesOf(db)
    .selectFrom('payment_requests')
    .where((eb) => eb.and({ kind, status, player_id: playerId }))
    .$call((query) =>
      reference === undefined ? query : query.where('reference', '=', anyOf(paddingsOf(reference))),
    )
    .$if(period !== undefined, (query) => query.where(within(sql`coalesce(decided_at, created_at)`, period)))
    .$call((query) => (brandIds ? query.where('brand_id', '=', anyOf(brandIds)) : query));
}

export const listRequests = (db: Db, list: RequestFilter & PageRequest): Promise<Page<RequestRow>> =>
  pageOf(db, requestsWhere(db, list).selectAll(), 'id', list);

export const historyOf = async (
  db: Db,
  playerId: number,
  kind: RequestKind,
  page: Pick<RequestFilter, 'status'> & PageRequest,
): Promise<Page<PaymentRecord>> => mapPage(await listRequests(db, { ...page, playerId, kind }), toRecord);

export async function countOf(requests: ReturnType<typeof requestsWhere>): Promise<number> {
  const { count } = await requests.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow();
  return Number(count);
}

/** A hosted checkout waits for the player, not for staff. */
export const countWaiting = (
  db: Db,
  kind: RequestKind,
  brandIds: readonly string[] | null,
): Promise<number> =>
  countOf(requestsWhere(db, { kind, status: 'pending', brandIds }).where('checkout', 'is', null));

export const creditedUnder = (
  db: Db,
  playerId: number,
  reference: string,
): Promise<{ id: number } | undefined> =>
  requestsWhere(db, { playerId, status: 'approved', reference }).select('id').executeTakeFirst();
