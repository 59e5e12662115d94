import { amountToNumber, subtract } from '@pavilion/money';
import type { SubjectReader } from '@pavilion/ports';
import { tablesOf } from '../tables';

export const roundSubject: SubjectReader = async (db, playerId, id) => {
  const round = await tablesOf(db)
    .selectFrom('casino_rounds')
    .select(['game_id', 'status', 'stake', 'payout', 'opened_at'])
    .where((row) => row.and({ id: BigInt(id), player_id: playerId }))
    .executeTakeFirst();
  if (!round) return undefined;
  return {
    gameId: round.game_id,
    amount: amountToNumber(round.stake),
    profit: round.status === 'settled' ? amountToNumber(subtract(round.payout, round.stake)) : undefined,
    status: round.status,
    at: round.opened_at.toISOString(),
  };
};
