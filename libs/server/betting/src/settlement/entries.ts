import type { MarketKind } from '@pavilion/contract/matches';
import {
  cashOf,
  clearing,
  type Denomination,
  type Entry,
  house,
  type Posting,
  type SettledWager,
} from '@pavilion/ledger';
import { type Amount, negate } from '@pavilion/money';
import type { WagerProduct } from '@pavilion/ports';
import { marketReference, type MarketRow } from '../markets/market-row';

export const productOf = (kind: MarketKind): WagerProduct => (kind === 'match_odds' ? 'exchange' : kind);

export interface Paid {
  readonly result: Amount;
  readonly commission: Amount;
}

export const reversed = (postings: readonly Posting[]): Posting[] =>
  postings.map((posting) => ({ ...posting, amount: negate(posting.amount) }));

/** `name` tells the entries of one settlement apart. Each resettlement has keys of its own. */
export function marketEntry(
  market: MarketRow,
  { currency, moneyMode }: Denomination,
  name: string,
  kind: string,
  postings: readonly Posting[],
): Entry {
  const key = `${marketReference(market.id)}:${name}${market.revision > 0 ? `:${market.revision}` : ''}`;
  return { currency, moneyMode, key, kind, postings, comment: `${market.matchName}, ${market.name}` };
}

/** What takes back a player's earlier result, if there was one, and then their result and their commission. */
export function playerEntries(market: MarketRow, wager: SettledWager, earlier?: Paid): Entry[] {
  const { playerId, reference, brandId } = wager;
  const result = (paid: Paid): Posting => ({
    source: clearing(reference),
    destination: cashOf(playerId),
    amount: paid.result,
  });
  const commission = (paid: Paid): Posting => ({
    source: cashOf(playerId),
    destination: house(`commission:${brandId}`),
    amount: paid.commission,
  });
  const entry = (name: string, kind: string, postings: Posting[]): Entry =>
    marketEntry(market, wager, `${name}:${playerId}`, kind, postings);
  const takenBack = earlier && reversed([commission(earlier), result(earlier)]);
  return [
    ...(takenBack ? [entry('reversal', `${wager.product}_reversal`, takenBack)] : []),
    entry('result', `${wager.product}_result`, [result(wager)]),
    entry('commission', 'commission', [commission(wager)]),
  ];
}
