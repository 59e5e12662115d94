import { MINUTE_MS } from '@pavilion/contract';
import type { BreakKind } from '@pavilion/contract/protection';
import type { Transaction } from '@pavilion/database';
import type { Context } from '../context';
import { type NewEvent, recordEvent } from '../events';
import { tablesOf } from '../tables';
import { cancelDueOrders, queueCancellations } from './cancellations';

export interface NewBreak extends Pick<NewEvent, 'playerId' | 'staff'> {
  readonly kind: BreakKind;
  readonly until: Date | null;
}

/** The same request again within this time is a retry, and not an extension. */
const REPEAT_MS = MINUTE_MS;

/** Holds the wallet of every account that a break binds: a stake under way ends first, and any later one meets it. */
async function bindAccounts<Result>(
  { ledger, brands, players }: Context,
  tx: Transaction,
  { playerId, phone }: { playerId: number; phone: string | null },
  write: () => Promise<Result>,
): Promise<Result> {
  const brandIds = brands.all().map(({ id }) => id);
  const sharers = phone === null ? [] : await players.idsWithPhone(tx.db, brandIds, phone);
  const playerIds = [...new Set([playerId, ...sharers])];
  return ledger.withWallets(tx, { playerIds }, async () => {
    await queueCancellations(tx, playerIds);
    return write();
  });
}

/** Breaks are only ever added, so none can be shortened. Answers when the player's longest of this kind ends. */
export async function startBreak(
  context: Context,
  { playerId, kind, until, staff }: NewBreak,
): Promise<Date | null> {
  const { database, clock, notifier, players } = context;
  const end = await database.transaction(async (tx) => {
    // The number need not be proved: a brand that asks for no code must protect its players as well as any.
    const player = kind === 'exclusion' ? (await players.byIds(tx.db, [playerId])).get(playerId) : undefined;
    const phone = player?.phone ?? null;
    return bindAccounts(context, tx, { playerId, phone }, async () => {
      const covering = await tablesOf(tx.db)
        .selectFrom('player_breaks')
        .select('until')
        .where('player_id', '=', playerId)
        .where('kind', '=', kind)
        .where('is_inherited', '=', false)
        .where((eb) =>
          eb('until', 'is', null).or('until', '>', until && new Date(until.getTime() - REPEAT_MS)),
        )
        .orderBy('until', 'desc')
        .executeTakeFirst();
      if (covering) return covering.until;
      await tablesOf(tx.db)
        .insertInto('player_breaks')
        .values({ player_id: playerId, kind, until, phone })
        .execute();
      await recordEvent(tx.db, { playerId, action: kind, until, staff }, clock.date());
      if (staff && until) {
        const params = { freesAt: until.toISOString() };
        const message = `Our staff have excluded you until ${params.freesAt}. You can still withdraw.`;
        const notice = { code: 'EXCLUDED_BY_STAFF', status: 'warning', title: 'You are excluded' };
        await notifier.notify(tx, [{ playerId, ...notice, message, params }]);
      }
      return until;
    });
  });
  await cancelDueOrders(context);
  return end;
}
