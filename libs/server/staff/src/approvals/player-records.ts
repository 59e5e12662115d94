import type { ApprovalKind } from '@pavilion/contract/staff';
import { anyOf, type Db, latestIn } from '@pavilion/database';
import { amountToNumber } from '@pavilion/money';
import type { Erasure, ForgetGuests, TimelineSource } from '@pavilion/ports';
import type { Clock } from '@pavilion/scheduling';
import { sql } from 'kysely';
import { approvalsWhere } from './requests';
import { type ApprovalRow, tablesOf } from './tables';

const NAMES: Record<ApprovalKind, string> = {
  payout: 'a payout',
  adjustment: 'an adjustment',
  bounce: 'the return of a payout',
  threshold: 'a threshold',
};

export const forgetGuests: ForgetGuests = async ({ db }, playerIds) => {
  await tablesOf(db).deleteFrom('approvals').where('player_id', '=', anyOf(playerIds)).execute();
};

export const createErasure = (clock: Clock): Erasure => ({
  tables: ['approvals', 'lone_moves'],
  unfinished: async (db, playerId) =>
    (await approvalsWhere(db, { player_id: playerId, status: 'pending' }).execute()).map(
      ({ kind }) => `${NAMES[kind]} is waiting for a second person`,
    ),
  async erase({ db }, player) {
    const approvals = tablesOf(db).updateTable('approvals');
    const own = approvals.where('player_id', '=', player.id);
    await own.set({ status: 'lapsed', decided_at: clock.date() }).where('status', '=', 'pending').execute();
    await own.set({ reason: null, note: null }).execute();
    const [reason, note] = [sql.ref('reason'), sql.ref('note')];
    await approvals
      .set({ reason: player.redacted(reason), note: player.redacted(note) })
      .where((row) => row.or([player.isNamedIn(reason), player.isNamedIn(note)]))
      .execute();
  },
});

export const personalApprovals = async (db: Db, playerId: number): Promise<object[]> =>
  (await approvalsWhere(db, { player_id: playerId }).orderBy('id').execute()).map(
    ({ kind, status, amount, asked_at }) => ({
      kind,
      status,
      amount: amountToNumber(amount),
      askedAt: asked_at,
    }),
  );

export function timelineOf(db: Db): TimelineSource[] {
  const source = (
    moment: 'asked_at' | 'decided_at',
    word: (row: ApprovalRow) => { title: string; detail: string | null; by: string | null },
  ): TimelineSource => ({
    kind: 'payment',
    roles: ['finance'],
    async read(playerId, span) {
      const theirs = approvalsWhere(db, { player_id: playerId }).select(
        sql.ref<Date | null>(moment).as('at'),
      );
      return (await latestIn(db, theirs, span)).map((row) => ({
        ...word(row),
        id: row.id,
        at: row.at,
        amount: row.amount,
        link: `/approvals?id=${row.id}`,
      }));
    },
  });
  return [
    source('asked_at', ({ kind, cause, asked_by }) => ({
      title: `Second approval asked for ${NAMES[kind]}`,
      detail: cause,
      by: asked_by,
    })),
    source('decided_at', ({ kind, status, note, decided_by }) => ({
      title: `Second approval of ${NAMES[kind]} ${status === 'approved' ? 'given' : status}`,
      detail: note,
      by: decided_by,
    })),
  ];
}
