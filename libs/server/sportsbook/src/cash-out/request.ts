import type { SportsbookCashOut, SportsbookCashOutRequest } from '@pavilion/contract/sportsbook';
import type { Db, Transaction } from '@pavilion/database';
import type { IdempotentRequest } from '@pavilion/http';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { cashOutPart } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Bet } from '../bets/bet';
import { betsWithIds, HOLD } from '../bets/bet-store';
import { marketKeysOf } from '../bets/price-leg';
import type { Context } from '../context';
import type { Offer } from '../offers/offer';
import { lockOffers } from '../offers/read-offers';
import { tablesOf } from '../tables';
import { selectCashOuts, toSportsbookCashOut } from './cash-out-store';
import { payCashOut } from './pay-cash-out';
import { worthOf } from './worth';

interface CashOutRequest extends SportsbookCashOutRequest {
  readonly playerId: number;
  readonly idempotency: IdempotentRequest | null;
}

async function ownBet(db: Db, playerId: number, betId: number): Promise<Bet> {
  const [bet] = await betsWithIds(db, [betId]);
  if (bet?.playerId !== playerId) throw new AppError('NOT_FOUND');
  return bet;
}

/** Pays at once, unless a leg is in play: then it waits out the longest delay. It stakes nothing, so it passes no guard. */
export async function requestCashOut(
  context: Context,
  { playerId, idempotency, betId, percent, amount }: CashOutRequest,
): Promise<SportsbookCashOut> {
  const { ledger, platform, terms } = context;
  const { pool, legs } = await ownBet(platform.database.db, playerId, betId);
  let offers: Offer[] = [];
  const lockFirst = async (tx: Transaction): Promise<unknown> =>
    (offers = await lockOffers(context, tx, pool, marketKeysOf(legs)));

  return ledger.once({ playerId, idempotency, holdReferences: [HOLD], lockFirst }, async (tx, wallets) => {
    const bet = await ownBet(tx.db, playerId, betId);
    const ofBet = selectCashOuts(tx.db).where('bet_id', '=', BigInt(betId));
    if (bet.status === 'pending' || (await ofBet.where('status', '=', 'pending').executeTakeFirst()))
      throw new AppError('CASH_OUT_IN_DELAY');
    if (bet.status !== 'open') throw new AppError('BET_NOT_OPEN');
    const worth = worthOf(bet, offers, terms.margin);
    if (!worth) throw new AppError('MARKET_SUSPENDED');
    const accepted = amountFromWire(amount);
    const part = cashOutPart(worth, percent);
    if (!part) throw new AppError('CASH_OUT_TOO_SMALL');
    if (part.amount < accepted) throw new AppError('CASH_OUT_FELL', { amount: amountToNumber(part.amount) });

    const { delayMs, states } = worth;
    const noted = states.map(({ place, suspensions, withdrawn }) => ({ place, suspensions, withdrawn }));
    const dueAt = new Date(platform.clock.now() + delayMs);
    const asked = { status: 'pending', failure: null, percent, accepted, paid: null } as const;
    const { id } = await tablesOf(tx.db)
      .insertInto('sportsbook_cash_outs')
      .values({
        ...asked,
        bet_id: BigInt(betId),
        delay_ms: delayMs,
        due_at: dueAt,
        noted: sql`${JSON.stringify(noted)}::text::jsonb`,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const cashOut = { ...asked, id, betId: BigInt(betId), noted, delayMs, dueAt };
    return toSportsbookCashOut(
      delayMs > 0 ? cashOut : await payCashOut(context, tx, wallets, { bet, cashOut, part }),
    );
  });
}
