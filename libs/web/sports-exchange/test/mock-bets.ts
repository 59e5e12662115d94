import { isOpenBet } from '@pavilion/bet-slip';
import type { Bet, ChangeBet } from '@pavilion/contract/betting';
import type { Match } from '@pavilion/contract/matches';
import type { ApiCall, TestSite } from '@pavilion/testing-web';
import { isResting } from '../src/api/bets';
import { betOn, positionsOf } from './bets';

/** Bets kept in a list, with no book: odds above 10 wait, and any others are matched as asked. */
export function takeBets({ api, socket }: TestSite, matches: Match[], bets: Bet[], live: boolean): void {
  const change = (bet: Bet, changes: Partial<Bet>) => {
    Object.assign(bet, changes);
    socket.push('bets_changed', { gameId: bet.gameId, marketId: bet.marketId, bets: [bet] });
    return bet;
  };
  const cancel = (bet: Bet) =>
    change(bet, { status: bet.matchedStake > 0 ? 'matched' : 'cancelled', unmatchedStake: 0 });
  const named = ({ body }: ApiCall) => bets.find(({ betId }) => betId === (body as Bet).betId)!;

  function place({ body }: ApiCall) {
    const order = body as Bet;
    const odds = order.rate ? 1 + order.rate / 100 : order.odds;
    const match = matches.find(({ markets }) => markets.some(({ marketId }) => marketId === order.marketId))!;
    const waiting = { matchedStake: 0, averageOdds: 0, unmatchedStake: order.stake };
    const bet = betOn(match, 100 + bets.length, { ...order, odds, ...waiting, status: 'pending' });
    const outcome: Partial<Bet> =
      odds > 10
        ? { status: 'unmatched' }
        : { status: 'matched', matchedStake: order.stake, averageOdds: odds, unmatchedStake: 0 };
    bets.unshift(bet);
    const { betDelayMs } = match.markets.find(({ marketId }) => marketId === order.marketId)!;
    if (live && match.inPlay) setTimeout(() => change(bet, outcome), betDelayMs);
    return match.inPlay ? bet : change(bet, outcome);
  }

  const list = ({ query: { state, limit, cursor, ...filter } }: ApiCall) => {
    const found = bets.filter(
      (bet) =>
        (state === 'unmatched' ? bet.unmatchedStake > 0 : !state || isOpenBet(bet) === (state === 'open')) &&
        (['gameId', 'marketId', 'sportId', 'kind'] as const).every(
          (name) => !filter[name] || String(bet[name]) === filter[name],
        ),
    );
    const [from, to] = [Number(cursor ?? 0), Number(cursor ?? 0) + Number(limit)];
    return { items: found.slice(from, to), nextCursor: to < found.length ? String(to) : null };
  };

  api.on({
    'GET /bets': list,
    'GET /bet/history': (call: ApiCall) => {
      const page = list(call);
      return { ...page, items: page.items.map((bet) => ({ product: 'exchange', bet })) };
    },
    'GET /bet/positions': () => positionsOf(bets),
    'GET /bet/markets/:marketId/cashout': { status: 'no_offers' },
    'POST /bet/match/odds': place,
    'POST /bet/bookmaker/odds': place,
    'POST /bet/fancy/odds': place,
    'POST /bet/cancel': (call: ApiCall) => cancel(named(call)),
    'POST /bet/cancel/all': () => ({ cancelled: bets.filter(isResting).map(cancel).length }),
    'POST /bet/change': (call: ApiCall) => {
      const bet = named(call);
      const { odds = bet.odds, stake = bet.unmatchedStake } = call.body as ChangeBet;
      return change(bet, { odds, stake: bet.matchedStake + stake, unmatchedStake: stake });
    },
    'POST /bet/cashout': ({ body }: ApiCall) => ({
      ...(body as object),
      cashOutId: 1,
      status: 'done',
      failure: null,
    }),
  });
}
