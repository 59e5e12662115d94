import { DESK_ROLES } from '@pavilion/contract';
import { methodTitle } from '@pavilion/contract/cashier';
import { type Db, latestIn } from '@pavilion/database';
import type { TimelineSource } from '@pavilion/ports';
import { type RequestRow, tablesOf } from './tables';

const KINDS = { deposit: 'Deposit', withdrawal: 'Withdrawal' };

type Step = (row: RequestRow) => { step: string; by?: string | null; more?: string | null };

const STEPS: ['created_at' | 'decided_at' | 'paid_at' | 'failed_at', Step][] = [
  ['created_at', () => ({ step: 'requested' })],
  [
    'decided_at',
    (row) => ({ step: row.status, by: row.decided_by, more: row.failed_at ? null : row.reason }),
  ],
  ['paid_at', (row) => ({ step: 'sent', by: row.paid_by, more: row.paid_reference })],
  ['failed_at', (row) => ({ step: 'failed, and was returned', by: row.failed_by, more: row.reason })],
];

export const paymentsTimeline = (db: Db): TimelineSource[] =>
  STEPS.map(([column, stepOf]) => ({
    kind: 'payment',
    roles: DESK_ROLES,
    async read(playerId, span) {
      const query = tablesOf(db)
        .selectFrom('payment_requests')
        .selectAll()
        .select(`${column} as at`)
        .where('player_id', '=', playerId);
      return (await latestIn(db, query, span)).map((row) => {
        const { id, at, kind, amount } = row;
        const { step, by, more } = stepOf(row);
        const detail = [`#${id}`, methodTitle(row.gateway, row.own_method), row.reference, more]
          .filter(Boolean)
          .join(' · ');
        return { id, at, title: `${KINDS[kind]} ${step}`, detail, amount, by, link: `/${kind}s?id=${id}` };
      });
    },
  }));
