import { type BetWithCounterparties, type Counterparty, MAX_COUNTERPARTIES } from '@pavilion/contract/risk';
import { type Db, rowsOf } from '@pavilion/database';
import { coversBrand, type StaffSession } from '@pavilion/http';
import { type Amount, amountToNumber, minAmount, roundToCent, sum } from '@pavilion/money';
import { sql } from 'kysely';
import { groupBy } from '../group-by';
import { type BetRow, BETS, oddsIn, toMarketBet } from './bets';
import { type FillRow, FILLS, HOUSE, type Market, type Trade, tradesOf, withParties } from './fills';

interface Part {
  /** Null for the house. */
  readonly betId: number | null;
  readonly isCross: boolean;
  readonly price: number;
  readonly stake: Amount;
  readonly at: Date;
}

/** A leg sees its share of the taker's stake, where the taker sees each leg whole. */
function partOf(betId: number, { backer, layer, price, stake, at, crossedBy, runnerIndex }: Trade): Part[] {
  if (backer.betId !== betId && layer.betId !== betId) return [];
  const other = backer.betId === betId ? layer : backer;
  const part = {
    betId: other.playerId === HOUSE ? null : other.betId,
    isCross: crossedBy !== undefined,
    price,
    stake,
    at,
  };
  if (!crossedBy || other.runnerIndex === runnerIndex) return [part];
  const share = roundToCent(stake * BigInt(price), BigInt(crossedBy.price));
  return [{ ...part, price: crossedBy.price, stake: minAmount(share, crossedBy.stake) }];
}

async function partsOf(db: Db, market: Market, { id, price, matched, placedAt }: BetRow): Promise<Part[]> {
  if (matched === 0n) return [];
  if (market.kind !== 'match_odds')
    return [{ betId: null, isCross: false, price, stake: matched, at: placedAt }];
  const betId = Number(id);
  const inMarket = sql`market_id = ${market.marketId}`;
  const isOwn = sql`${betId} in (back_order_id, lay_order_id)`;
  const isOneSided = sql`(back_order_id is null or lay_order_id is null)`;
  // All the fills of a cross-match have one time.
  const rows = await rowsOf(
    db,
    sql<FillRow>`${FILLS} where ${inMarket} and (${isOwn} or ${isOneSided} and filled_at in (
      select filled_at from fills where ${inMarket} and ${isOwn} and ${isOneSided})) order by id + 0`,
  );
  return tradesOf(market, await withParties(db, rows)).trades.flatMap((trade) => partOf(betId, trade));
}

/** The largest first. */
export async function counterpartiesOf(
  db: Db,
  staff: StaffSession,
  market: Market,
  own: BetRow,
): Promise<Pick<BetWithCounterparties, 'counterparties' | 'moreCounterparties'>> {
  const parts = [...groupBy(await partsOf(db, market, own), (part) => `${part.betId} ${part.price}`).values()]
    .map((same) => ({ ...same[0], stake: sum(same.map(({ stake }) => stake)) }))
    .sort((a, b) => Number(b.stake - a.stake));
  const shown = parts.slice(0, MAX_COUNTERPARTIES);
  const rows = await rowsOf(
    db,
    sql<BetRow>`${BETS} where orders.id = any(${shown.flatMap((part) => part.betId ?? [])}::bigint[])`,
  );
  const visible = rows
    .filter(({ brandId }) => coversBrand(staff, brandId))
    .map((row) => toMarketBet(market, row));
  const counterparties = shown.map(({ betId: otherId, isCross, price, stake, at }): Counterparty => {
    const other = visible.find((bet) => bet.betId === otherId);
    const terms = {
      isCross,
      odds: oddsIn(market, price),
      stake: amountToNumber(stake),
      matchedAt: at.toISOString(),
    };
    if (!other) return { ...terms, party: otherId === null ? 'house' : 'hidden', bet: null };
    const { playerId, username, brandId, selectionName, type } = other;
    return {
      ...terms,
      party: 'player',
      bet: { betId: other.betId, playerId, username, brandId, selectionName, type },
    };
  });
  return { counterparties, moreCounterparties: parts.length - shown.length };
}
