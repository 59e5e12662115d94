import { amountToNumber, subtract } from '@pavilion/money';
import type { SubjectReader } from '@pavilion/ports';
import { tablesOf } from '../tables';

export const sportsbookBetSubject: SubjectReader = async (db, playerId, id) => {
  const bet = await tablesOf(db)
    .selectFrom('sportsbook_bets')
    .select(['id', 'status', 'stake', 'returns', 'placed_at', 'settled_at'])
    .where((row) => row.and({ id: BigInt(id), player_id: playerId }))
    .executeTakeFirst();
  if (!bet) return undefined;
  const legs = await tablesOf(db)
    .selectFrom('sportsbook_legs')
    .select(['names', 'parts'])
    .where('bet_id', '=', bet.id)
    .orderBy('place')
    .execute();
  const isSettled = bet.settled_at !== null && bet.status !== 'lapsed';
  return {
    picks: legs
      .flatMap(({ names, parts }) => parts?.map((part) => ({ ...names, ...part })) ?? [names])
      .map(({ event, market: { name, type, params }, selection }) => ({
        event,
        market: { name, key: type ?? null, params },
        selection: selection.name,
      })),
    amount: amountToNumber(bet.stake),
    profit: isSettled ? amountToNumber(subtract(bet.returns, bet.stake)) : undefined,
    status: bet.status,
    at: bet.placed_at.toISOString(),
  };
};
