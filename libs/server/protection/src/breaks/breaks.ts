import type { BreakKind } from '@pavilion/contract/protection';
import { type Db, rowsOf, type Transaction } from '@pavilion/database';
import { sql } from 'kysely';
import type { Context } from '../context';
import { type NewEvent, recordEvent } from '../events';
import { MINUTE_MS } from '../periods';
import { cancelDueOrders, queueCancellations } from './cancellations';

export interface NewBreak extends Pick<NewEvent, 'playerId' | 'staff'> {
  readonly kind: BreakKind;
  readonly until: Date | null;
}

/** The same request again within this time is a retry, and not an extension. */
const REPEAT_MS = MINUTE_MS;

/** Null for a guest. It need not be proved: a brand that asks for no code must protect its players as well as any. */
async function numberOf(db: Db, playerId: number): Promise<string | null> {
  const [player] = await rowsOf(
    db,
    sql<{ phone: string | null }>`select phone from players where id = ${playerId}`,
  );
  return player?.phone ?? null;
}

/** Holds the wallet of every account that a break binds: a stake under way ends first, and any later one meets it. */
async function bindAccounts<Result>(
  { ledger, brands }: Context,
  tx: Transaction,
  { playerId, phone }: { playerId: number; phone: string | null },
  write: () => Promise<Result>,
): Promise<Result> {
  const brandIds = brands.all().map(({ id }) => id);
  const sharers = await rowsOf(
    tx.db,
    sql<{
      id: number;
    }>`select id from players where brand_id = any(${brandIds}::text[]) and phone = ${phone}`,
  );
  const playerIds = [...new Set([playerId, ...sharers.map(({ id }) => id)])];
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
  const { database, clock, notifier } = context;
  const end = await database.transaction(async (tx) => {
    const phone = kind === 'exclusion' ? await numberOf(tx.db, playerId) : null;
    return bindAccounts(context, tx, { playerId, phone }, async () => {
      const [covering] = await rowsOf(
        tx.db,
        sql<{ until: Date | null }>`
          select until from player_breaks
          where player_id = ${playerId} and kind = ${kind}
            and (until is null or until > ${until && new Date(until.getTime() - REPEAT_MS)})
          order by until desc limit 1`,
      );
      if (covering) return covering.until;
      await sql`insert into player_breaks (player_id, kind, until, phone) values (${playerId}, ${kind}, ${until}, ${phone})`.execute(
        tx.db,
      );
      await recordEvent(tx.db, { playerId, action: kind, until, staff }, clock.date());
      if (staff && until) {
        const params = { freesAt: until.toISOString() };
        const message = `Our staff have excluded you until ${params.freesAt}. You can still withdraw.`;
        await notifier.notify(tx, [
          {
            playerId,
            code: 'EXCLUDED_BY_STAFF',
            status: 'warning',
            title: 'You are excluded',
            message,
            params,
          },
        ]);
      }
      return until;
    });
  });
  await cancelDueOrders(context);
  return end;
}
