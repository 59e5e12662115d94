import { anyOf } from '@pavilion/database';
import type { Payments } from '@pavilion/ports';
import { requestsWhere } from './requests/lists';

export const payments: Payments = {
  depositsSince: (db, playerIds, since) =>
    requestsWhere(db, { kind: 'deposit' })
      .select(['id', 'player_id as playerId', 'status', 'gateway', 'amount'])
      .select(['created_at as createdAt', 'decided_at as approvedAt'])
      .where('player_id', '=', anyOf(playerIds))
      .where((row) =>
        row('status', '=', 'pending').or(row('status', '=', 'approved').and('decided_at', '>=', since)),
      )
      .orderBy('id')
      .$narrowType<{ status: 'pending' | 'approved' }>()
      .execute(),

  approvedSince: (db, playerIds, since) =>
    requestsWhere(db, { status: 'approved' })
      .select(['player_id as playerId', 'kind', 'amount', 'decided_at as approvedAt'])
      .where('player_id', '=', anyOf(playerIds))
      .where('decided_at', '>=', since)
      .where('failed_at', 'is', null)
      .$narrowType<{ approvedAt: Date }>()
      .execute(),

  lastDeposits: (db, since) =>
    requestsWhere(db, { kind: 'deposit', status: 'approved' })
      .select(({ fn }) => ['player_id as playerId', fn.max<Date>('decided_at').as('approvedAt')])
      .where('decided_at', '>=', since)
      .groupBy('player_id')
      .execute(),
};
