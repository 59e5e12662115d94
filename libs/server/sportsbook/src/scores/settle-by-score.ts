import { isDeepStrictEqual } from 'node:util';
import { matchIdsIn } from '@pavilion/contract/sportsbook';
import { type Transaction, unnest } from '@pavilion/database';
import type { Pool } from '@pavilion/push';
import { type NotNull, sql } from 'kysely';
import { type Leg, scoreGroupOf } from '../bets/bet';
import type { Context } from '../context';
import { matchEventKey } from '../offers/match-offer';
import { tablesOf } from '../tables';
import { type Goals, resultAt } from './claims';
import { feedScoreOf, type ScoreLeg, type Verdict, verdictOn } from './verdict';

type LockedLeg = ScoreLeg & Pick<Leg, 'result' | 'final'> & { betId: bigint; place: number; pool: Pool };

const lockScoreLegs = ({ db }: Transaction, eventKey: string): Promise<LockedLeg[]> =>
  tablesOf(db)
    .selectFrom('sportsbook_legs')
    .innerJoin('sportsbook_bets', 'id', 'bet_id')
    .select([
      'bet_id as betId',
      'place',
      'pool',
      'market_key as marketKey',
      'parts',
      'claims',
      'result',
      'final',
    ])
    .where('hedge_group', '=', scoreGroupOf(eventKey))
    .where('claims', 'is not', null)
    .where('is_by_score', '=', true)
    .orderBy('bet_id')
    .forNoKeyUpdate('sportsbook_legs')
    .$narrowType<{ claims: NotNull }>()
    .execute();

/** Marks the legs whose verdict is new, and queues their bets. Says whether any is left undecided. */
async function mark(
  { db }: Transaction,
  legs: readonly LockedLeg[],
  judge: (leg: ScoreLeg) => Verdict,
): Promise<boolean> {
  const verdicts = new Map<string, Verdict>();
  const changed = legs.flatMap((leg) => {
    const key = JSON.stringify([leg.marketKey, leg.claims, leg.parts?.map(({ marketKey }) => marketKey)]);
    const verdict = verdicts.get(key) ?? judge(leg);
    verdicts.set(key, verdict);
    const [result, final] = [verdict.result, verdict.goals ? { score: verdict.goals } : null];
    return result === leg.result && isDeepStrictEqual(final, leg.final) ? [] : { ...leg, result, final };
  });
  const given = unnest(changed, {
    bet_id: ['bigint', (leg) => leg.betId],
    place: ['int', (leg) => leg.place],
    result: ['text', (leg) => leg.result],
    final: ['jsonb', (leg) => leg.final],
  });
  await sql`
    with marked as (
      update sportsbook_legs leg set result = given.result, final = given.final from ${given}
      where leg.bet_id = given.bet_id and leg.place = given.place returning leg.bet_id)
    insert into sportsbook_unpaid (bet_id) select bet_id from marked order by 1`.execute(db);
  return [...verdicts.values()].some(({ result }) => !result);
}

/** Brings a match's score legs into line with its results and its final score, as staff or else the feed gave it. */
export async function settleMatchByScore(
  { reader }: Context,
  tx: Transaction,
  gameId: number,
): Promise<void> {
  // The legs are locked before the match is read, so that an earlier reading never overwrites a later.
  const legs = await lockScoreLegs(tx, matchEventKey(gameId));
  if (!legs[0]) return;
  const { pool, marketKey } = legs[0];
  const [match] = await reader().matches(tx.db, pool, { gameIds: [gameId] });
  if (!match) return;
  const known = await tablesOf(tx.db)
    .selectFrom('sportsbook_scores')
    .select('entered')
    .where('game_id', '=', gameId)
    .executeTakeFirst();
  const fromFeed = feedScoreOf(match);
  const isWaiting = await mark(tx, legs, (leg) => verdictOn(leg, match, known?.entered ?? fromFeed));

  const anchor = match.markets.find(({ marketId }) => marketId === matchIdsIn(marketKey).marketId);
  if (!anchor?.result) return;
  const state = {
    from_feed: fromFeed ? sql<Goals>`jsonb_build_array(${fromFeed[0]}::int, ${fromFeed[1]}::int)` : null,
    is_waiting: isWaiting,
  };
  await tablesOf(tx.db)
    .insertInto('sportsbook_scores')
    .values({
      game_id: gameId,
      market_id: anchor.marketId,
      pool,
      name: match.name,
      starts_at: new Date(match.startsAt),
      ...state,
    })
    .onConflict((conflict) => conflict.column('game_id').doUpdateSet(state))
    .execute();
}

/** With no score they are void. A simulated event is never resettled. */
export async function settleSimulatedByScore(
  tx: Transaction,
  eventKey: string,
  goals?: Goals,
): Promise<void> {
  const undecided = (await lockScoreLegs(tx, eventKey)).filter(({ result }) => !result);
  await mark(tx, undecided, ({ claims }) => ({ result: goals ? resultAt(claims, goals) : 'void', goals }));
}
