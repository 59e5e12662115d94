import type { MarketBet } from '@pavilion/contract/risk';
import { type Amount, amountToNumber } from '@pavilion/money';
import { priceToOdds, rateToOdds } from '@pavilion/odds';
import { sql } from 'kysely';
import type { Market } from './fills';

export interface BetRow extends Pick<MarketBet, 'playerId' | 'brandId' | 'type'> {
  readonly id: bigint;
  readonly marketId: number;
  /** Null for a guest who has been removed. */
  readonly username: string | null;
  readonly runnerIndex: number;
  readonly line: number | null;
  readonly price: number;
  readonly stake: Amount;
  readonly matched: Amount;
  readonly placedAt: Date;
}

/** The house has no wallet, so its orders are left out. */
export const BETS = sql<BetRow>`
  select orders.id, market_id as "marketId", player_id as "playerId", wallets.brand_id as "brandId", username,
    runner_index as "runnerIndex", line, side as type, price, stake, matched, placed_at as "placedAt"
  from orders join wallets using (player_id) left join players on players.id = player_id`;

export const oddsIn = ({ kind }: Market, price: number): number =>
  (kind === 'match_odds' ? priceToOdds : rateToOdds)(price);

export const toMarketBet = (market: Market, row: BetRow): MarketBet => ({
  betId: Number(row.id),
  playerId: row.playerId,
  username: row.username ?? `Guest ${row.playerId}`,
  brandId: row.brandId,
  selectionName: market.runners[row.runnerIndex]?.name ?? `${row.type === 'back' ? 'Yes' : 'No'} ${row.line}`,
  type: row.type,
  odds: oddsIn(market, row.price),
  stake: amountToNumber(row.stake),
  matchedStake: amountToNumber(row.matched),
  placedAt: row.placedAt.toISOString(),
});
