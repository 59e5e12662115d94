import { eventKeyOf, type SportsbookCashOutQuote } from '@pavilion/contract/sportsbook';
import { anyOf } from '@pavilion/database';
import { amountToNumber } from '@pavilion/money';
import { unitStakeOf } from '../bets/bet';
import { readBets, selectBets } from '../bets/bet-store';
import type { Context } from '../context';
import { readOffers } from '../offers/read-offers';
import { selectCashOuts, toSportsbookCashOut } from './cash-out-store';
import { worthOf } from './worth';

export async function cashOutQuotes(context: Context, playerId: number): Promise<SportsbookCashOutQuote[]> {
  const { db } = context.platform.database;
  const bets = await readBets(
    selectBets(db)
      .where('player_id', '=', playerId)
      .where('settled_at', 'is', null)
      .where('status', '=', 'open'),
  );
  if (!bets[0]) return [];
  const undecided = bets.flatMap(({ legs }) => legs.filter(({ result }) => !result));
  const offers = await readOffers(context, bets[0].pool, [
    ...new Set(undecided.map((leg) => eventKeyOf(leg.marketKey))),
  ]);
  const latest = await selectCashOuts(db)
    .distinctOn('bet_id')
    .where('bet_id', '=', anyOf(bets.map(({ id }) => BigInt(id))))
    .orderBy('bet_id')
    .orderBy('id', 'desc')
    .execute();
  return bets.map((bet) => {
    const worth = worthOf(bet, offers, context.terms.margin);
    const last = latest.find(({ betId }) => Number(betId) === bet.id);
    return {
      betId: bet.id,
      amount: worth && amountToNumber(worth.amount),
      unitStake: amountToNumber(unitStakeOf(bet)),
      delayMs: worth?.delayMs ?? 0,
      last: last ? toSportsbookCashOut(last) : null,
    };
  });
}
