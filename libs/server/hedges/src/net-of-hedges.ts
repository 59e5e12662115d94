import { type Db, fieldsOf, insertAll } from '@pavilion/database';
import { isWagerAmong, type WagerName, type WagerRecord, wagersStandingBefore } from '@pavilion/ledger';
import { add, type Amount, maxAmount, subtract, ZERO } from '@pavilion/money';
import type { MarketStakes, MatchStake, MatchStakes, RunnerMarket } from '@pavilion/ports';
import { sql } from 'kysely';
import { keyOf, sharesOfRisk } from './joint-risk';
import { tablesOf } from './tables';

/** The products that take bets on the same matches. */
export interface MatchProducts {
  readonly betting: { readonly stakes: MarketStakes };
  readonly sportsbook: { readonly stakes: MatchStakes };
}

export interface NetWager extends WagerRecord {
  /** Set on a wager that an earlier page gave, and that now counts for another sum: what it counted for until now. */
  readonly formerly?: Amount;
}

type Hedged = Pick<WagerRecord, 'playerId' | 'reference' | 'revision'> & { readonly hedged: Amount };

const isOnRunners = ({ product }: WagerRecord): boolean =>
  product === 'exchange' || product === 'bookmaker' || product === 'sportsbook';
const settlementKeyOf = (wager: Omit<Hedged, 'hedged'>): string => `${keyOf(wager)} ${wager.revision}`;

/** The stakes that these wagers' players have on these wagers' matches. */
export async function stakesAround(
  db: Db,
  { betting, sportsbook }: MatchProducts,
  wagers: readonly WagerName[],
): Promise<{ stakes: MatchStake[]; markets: RunnerMarket[] }> {
  const products = [betting.stakes, sportsbook.stakes];
  const references = [...new Set(wagers.map(({ reference }) => reference))];
  const playerIds = [...new Set(wagers.map(({ playerId }) => playerId))];
  const marketIds = await Promise.all(products.map((product) => product.marketIdsOf(db, references)));
  const markets = await betting.stakes.marketsAround(db, marketIds.flat());
  const stakes = await Promise.all(products.map((product) => product.stakesIn(db, playerIds, markets)));
  return { stakes: stakes.flat(), markets };
}

async function readHedged(
  db: Db,
  consumer: string,
  wagers: readonly WagerName[],
): Promise<Map<string, Amount>> {
  const rows = await tablesOf(db)
    .selectFrom('hedged_wagers')
    .select(['reference', 'player_id as playerId', 'revision', 'hedged'])
    .where('consumer', '=', consumer)
    .where(isWagerAmong(wagers))
    .execute();
  return new Map(rows.map((row) => [settlementKeyOf(row), row.hedged]));
}

async function storeHedged(db: Db, consumer: string, changes: readonly Hedged[]): Promise<void> {
  if (changes.length === 0) return;
  const insert = insertAll('hedged_wagers', changes, {
    ...fieldsOf({ text: ['reference'], int: ['playerId', 'revision'], bigint: ['hedged'] }),
    consumer: ['text', () => consumer],
  });
  await sql`${insert} on conflict (consumer, reference, player_id, revision) do update set hedged = excluded.hedged`.execute(
    db,
  );
}

/**
 * A consumer's page, with each qualifying stake cut to its share of what its player risked on that outcome in all
 * products. Open stakes are counted in, so nothing is paid that the next settlement would take back. A void or a
 * new result changes the shares of wagers from earlier pages, and those follow the page's own.
 */
export async function netOfHedges(
  db: Db,
  products: MatchProducts,
  consumer: string,
  page: readonly WagerRecord[],
): Promise<readonly NetWager[]> {
  const onRunners = page.filter(isOnRunners);
  if (onRunners.length === 0) return page;
  const near = await stakesAround(db, products, onRunners);
  const inPage = new Set(onRunners.map(keyOf));
  const others = near.stakes.filter((stake) => !inPage.has(keyOf(stake)));
  const earlier = await wagersStandingBefore(db, consumer, others);
  // An earlier accumulator may be hedged on another match too.
  const hasAccumulator = others.some(({ legs }) => legs.length > 1);
  const all = [...onRunners, ...earlier];
  const { stakes, markets } = hasAccumulator ? await stakesAround(db, products, all) : near;
  const shares = sharesOfRisk(stakes, markets);
  const known = await readHedged(db, consumer, all);
  const changes: Hedged[] = [];

  function net(wager: WagerRecord): NetWager & { formerly: Amount } {
    const { qualifying, isReversal } = wager;
    const before = known.get(settlementKeyOf(wager)) ?? ZERO;
    if (isReversal) return { ...wager, qualifying: add(qualifying, before), formerly: ZERO };
    const hedged = maxAmount(ZERO, subtract(qualifying, shares.get(keyOf(wager)) ?? qualifying));
    if (hedged !== before) changes.push({ ...wager, hedged });
    known.set(settlementKeyOf(wager), hedged);
    return { ...wager, qualifying: subtract(qualifying, hedged), formerly: subtract(qualifying, before) };
  }
  const netted = [
    ...page.map((wager) => ({ ...wager, qualifying: net(wager).qualifying })),
    ...earlier.map(net).filter(({ qualifying, formerly }) => qualifying !== formerly),
  ];
  await storeHedged(db, consumer, changes);
  return netted;
}
