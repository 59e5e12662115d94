import { marketNameKey } from '@pavilion/contract/matches';
import type { SubjectReader } from '@pavilion/ports';
import { betsOf } from './bet-queries';

export const exchangeBetSubject: SubjectReader = async (db, playerId, id) => {
  const [bet] = (await betsOf(db, playerId, { cursor: String(id + 1), limit: 1 })).items;
  if (bet?.betId !== id) return undefined;
  const { marketName: name, marketType: type, marketParams: params } = bet;
  // A market that staff made has no type.
  const key = /^match odds$/i.test(name) ? 'match_winner' : marketNameKey({ type, params });
  const market = { name, key, params };
  // A fancy bet is Yes or No on a line.
  const selection = bet.line ? `${bet.selectionName} ${bet.line}` : bet.selectionName;
  return {
    picks: [{ event: bet.matchName, market, selection }],
    side: bet.type,
    odds: bet.odds,
    amount: bet.stake,
    profit: bet.settlement?.profit,
    status: bet.status,
    at: bet.placedAt,
  };
};
