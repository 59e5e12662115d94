import { type Db, rowsOf } from '@pavilion/database';
import { type Hedge, hedgesBetween } from '@pavilion/hedges';
import { type Amount, maxAmount, sum } from '@pavilion/money';
import { sql } from 'kysely';
import { type Finding, type Money, moneyOf, who } from '../alerts/finding';
import { alertsAbout, inOrder, isOpen, raise } from '../alerts/store';
import { type Context, windowStart } from '../context';
import { marketsById } from '../exchange/fills';
import { groupBy } from '../group-by';
import { type Link, linksOf, signsIn } from '../links/links';
import { sharing, strengthOf } from '../links/signs';

const KIND = 'bonus_hedged';
const CLAIMS_READ = 5;
const WAGERS_READ = 200;
const MATCHES_KEPT = 20;
/** Two stakes are a hedge if together they risk no more than this percentage of the larger one. */
const MOST_PERCENT_LEFT = 35n;
/** What is hedged must come to this percentage of the bonus. */
const LEAST_PERCENT_OF_BONUS = 50n;
/** Two people of one household may well back opposite sides once. */
const MATCHES_IN_A_HOUSEHOLD = 2;

interface Claim {
  readonly playerId: number;
  readonly name: string;
  readonly amount: Amount;
  readonly claimedAt: Date;
  readonly endedAt: Date | null;
}

/** Newest first. */
const recentClaims = (context: Context, db: Db, playerIds: readonly number[]): Promise<Claim[]> =>
  rowsOf(
    db,
    sql`
      select player_id as "playerId", terms ->> 'name' as name, amount, claimed_at as "claimedAt", ended_at as "endedAt"
      from unnest(${playerIds}::int[]) as player(id),
        lateral (select * from bonus_claims where player_id = player.id order by id desc limit ${CLAIMS_READ}) as claim
      where terms ->> 'product' = 'sports' and (ended_at is null or ended_at >= ${windowStart(context)})`,
  );

async function referencesOf(context: Context, db: Db, playerId: number): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ reference: string }>`
      select reference from holds where player_id = ${playerId}
      union (select reference from settled_wagers where player_id = ${playerId} and settled_at >= ${windowStart(context)}
        and product in ('exchange', 'bookmaker', 'sportsbook') order by settled_at desc limit ${WAGERS_READ})`,
  );
  return rows.map(({ reference }) => reference);
}

const cancelsOut = ({ ownRisk, otherRisk, jointRisk }: Hedge): boolean =>
  jointRisk * 100n <= maxAmount(ownRisk, otherRisk) * MOST_PERCENT_LEFT;

const topicOf = ({ gameId }: Hedge): string => `match ${gameId}`;

function findingOf(
  { player, other }: Link,
  hedge: Hedge,
  matchName: string | undefined,
  money: Money,
): Finding {
  const left = hedge.jointRisk > 0n ? `could lose only ${money(hedge.jointRisk)}` : 'could not lose';
  return {
    topic: topicOf(hedge),
    text: `On ${matchName}, ${who(player.id)} risked ${money(hedge.ownRisk)} under a bonus, and ${who(other.id)} ${money(hedge.otherRisk)} the other way. Together they ${left}.`,
    playerIds: [player.id, other.id],
    records: hedge.marketIds.map((id) => ({ kind: 'market', id })),
  };
}

async function checkLink(
  context: Context,
  db: Db,
  link: Link,
  claims: readonly [Claim, ...Claim[]],
  references: readonly string[],
): Promise<void> {
  const { player, other, shared } = link;
  const all = await hedgesBetween(db, context.others(), {
    playerId: player.id,
    otherId: other.id,
    references,
    counts: ({ placedAt, decidedAt }) =>
      claims.some(
        ({ claimedAt, endedAt }) =>
          (decidedAt ?? claimedAt) >= claimedAt && placedAt <= (endedAt ?? placedAt),
      ),
  });
  const byMatch = [...groupBy(all.filter(cancelsOut), topicOf).values()].map(([first]) => first);
  if (byMatch.length === 0) return;

  const pair = inOrder([player.id, other.id]);
  const earlier = await alertsAbout(db, KIND, pair);
  const open = earlier.find(isOpen);
  const isTold = (hedge: Hedge): boolean =>
    earlier.some(({ findings }) => findings.some(({ topic }) => topic === topicOf(hedge)));
  const fresh = byMatch.filter((hedge) => !isTold(hedge));
  const signs = signsIn(shared);
  const isWeak = strengthOf(signs) === 'weak';
  const [{ name, amount }] = claims;
  const isEnough =
    fresh.length >= (isWeak ? MATCHES_IN_A_HOUSEHOLD : 1) &&
    sum(fresh.map(({ ownRisk }) => ownRisk)) * 100n >= amount * LEAST_PERCENT_OF_BONUS;
  if (!open && !isEnough) return;

  const money = moneyOf(context.brands, player.brandId);
  const markets = await marketsById(
    db,
    fresh.flatMap(({ marketIds }) => marketIds),
  );
  const added = fresh.map((hedge) =>
    findingOf(link, hedge, markets.get(hedge.marketIds[0] ?? 0)?.matchName, money),
  );
  const text = `${who(player.id)} had the bonus “${name}” of ${money(amount)}, and has ${sharing(signs)} as ${who(other.id)}.`;
  const before = open?.findings ?? [{ topic: 'bonus', text, playerIds: pair, records: [] }];
  const findings = [...before, ...added].slice(0, MATCHES_KEPT + 1);
  const isHeld = strengthOf(signs) === 'sure' || (!isWeak && findings.length > MATCHES_IN_A_HOUSEHOLD);
  await raise(context, db, KIND, open, { findings, heldIds: isHeld ? pair : [] });
}

/** For players who have just had a bet matched or settled, or turned out to be linked. */
export async function checkBonusHedges(
  context: Context,
  db: Db,
  playerIds: readonly number[],
): Promise<void> {
  if (playerIds.length === 0) return;
  const claims = groupBy(await recentClaims(context, db, playerIds), ({ playerId }) => playerId);
  const links = groupBy(await linksOf(context, db, [...claims.keys()]), ({ player }) => player.id);
  for (const [playerId, own] of claims) {
    const references = links.has(playerId) ? await referencesOf(context, db, playerId) : [];
    if (references.length === 0) continue;
    for (const link of links.get(playerId) ?? []) await checkLink(context, db, link, own, references);
  }
}
