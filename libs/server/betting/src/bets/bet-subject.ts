import type { SubjectReader } from '@pavilion/ports';
import { betsOf } from './bet-queries';

export const exchangeBetSubject: SubjectReader = async (db, playerId, id) => {
  const [bet] = (await betsOf(db, playerId, { cursor: String(id + 1), limit: 1 })).items;
  if (bet?.betId !== id) return undefined;
  return {
    names: [[bet.matchName, bet.marketName, bet.selectionName].join(' · ')],
    side: bet.type,
    odds: bet.odds,
    amount: bet.stake,
    profit: bet.settlement?.profit,
    status: bet.status,
    at: bet.placedAt,
  };
};
