import type { Market, Match } from '@pavilion/contract/matches';
import type { Client } from './client';

export const betOn = (market: Market, runner: number, type: 'back' | 'lay', odds: number, stake: number) => ({
  marketId: market.marketId,
  selectionId: market.runners[runner]!.selectionId,
  type,
  odds,
  stake,
});

/** Places a bet that must be accepted, and returns its receipt. */
export const bet = (player: Client, ...terms: Parameters<typeof betOn>) =>
  player.ok('post', '/bet/match/odds', betOn(...terms));

/** With no winners, voids the market. */
export function settle(staff: Client, market: Market, ...winners: number[]) {
  const body =
    winners.length > 0
      ? { winners: winners.map((index) => market.runners[index]!.selectionId) }
      : { void: true };
  return staff.ok('post', `/admin/markets/${market.marketId}/settle`, body);
}

export async function moneyOf(player: Client) {
  const { cash, balance } = (await player.ok('get', '/profile')).wallet;
  const { exposureAmount } = await player.ok('post', '/bet/exposure/amount');
  return { cash, balance, exposure: exposureAmount };
}

export async function betsOf(player: Client, query = '') {
  return (await player.ok('get', `/bets${query}`)).items;
}

/** A staff-made match with match odds, a bookmaker market and a fancy market, none of them quoted. */
export async function createFullMatch(staff: Client, runners = ['Home', 'Away']) {
  const match: Match = await staff.ok('post', '/admin/matches', {
    sportId: 4,
    name: runners.slice(0, 2).join(' v '),
    startsAt: '2030-06-29T14:30:00Z',
    markets: [
      { kind: 'match_odds', name: 'Match Odds', runners },
      { kind: 'bookmaker', name: 'Bookmaker', runners },
      { kind: 'fancy', name: '6 over runs' },
    ],
  });
  const [odds, bookmaker, fancy] = match.markets as [Market, Market, Market];
  return { gameId: match.gameId, odds, bookmaker, fancy };
}

type LineAndRate = readonly [line: number, rate: number];

export const quoteFancy = (staff: Client, market: Market, no: LineAndRate, yes: LineAndRate) =>
  staff.post(`/admin/markets/${market.marketId}/quote`, {
    no: { line: no[0], rate: no[1] },
    yes: { line: yes[0], rate: yes[1] },
  });

/** One [back, lay] for each runner. */
export const quoteRates = (staff: Client, market: Market, ...rates: (readonly (number | null)[])[]) =>
  staff.post(`/admin/markets/${market.marketId}/quote`, {
    runners: rates.map(([back, lay], index) => ({
      selectionId: market.runners[index]!.selectionId,
      back,
      lay,
    })),
  });

export const betFancy = (
  player: Client,
  { marketId }: Market,
  side: 'yes' | 'no',
  line: number,
  rate: number,
  stake: number,
) => player.post('/bet/fancy/odds', { marketId, type: side === 'yes' ? 'back' : 'lay', line, rate, stake });

export const betRate = (
  player: Client,
  market: Market,
  runner: number,
  type: 'back' | 'lay',
  rate: number,
  stake: number,
) =>
  player.post('/bet/bookmaker/odds', {
    marketId: market.marketId,
    selectionId: market.runners[runner]!.selectionId,
    type,
    rate,
    stake,
  });
