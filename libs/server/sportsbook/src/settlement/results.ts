import { SPORTS } from '@pavilion/contract/matches';
import type { SportsbookLeg } from '@pavilion/contract/sportsbook';
import type { Transaction } from '@pavilion/database';
import { itemAt } from '@pavilion/simulators';
import { sql } from 'kysely';
import type { Context } from '../context';
import { matchMarketKey, withdrawnIn } from '../offers/match-offer';
import { settleMatchByScore, settleSimulatedByScore } from '../scores/settle-by-score';
import { tablesOf } from '../tables';
import { drawSeeds } from '../virtual/draws';
import type { Played } from '../virtual/game';
import { eventNamed, playOut, resultDueAt, type VirtualEvent } from '../virtual/schedule';

const PODIUM_PLACES = 3;

interface Decision {
  readonly marketKey: string;
  /** None voids the market. */
  readonly winners: readonly number[];
  /** How many share one win. A podium has three winners and no dead heat. */
  readonly sharedBy: number;
  readonly withdrawn: number;
  /** A simulated event is never resettled, so a leg that a restore has voided stays void. */
  readonly isOnce?: true;
  readonly final?: SportsbookLeg['final'];
}

/** Marks the legs and queues their bets. A leg priced before a runner was withdrawn is void. */
async function markLegs(
  { db }: Transaction,
  { marketKey, winners, sharedBy, withdrawn, isOnce, final }: Decision,
): Promise<void> {
  const isVoid = sql`(${winners.length === 0} or withdrawn <> ${withdrawn})`;
  const isWinner = sql`selection_id = any(${winners}::bigint[])`;
  await sql`
    with marked as (
      update sportsbook_legs set
        result = case when ${isVoid} then 'void' when ${isWinner} then 'won' else 'lost' end,
        winners = case when ${isWinner} and not ${isVoid} then ${sharedBy}::int else 1 end,
        final = ${final ? JSON.stringify(final) : null}::text::jsonb
      where market_key = ${marketKey} ${isOnce ? sql`and result is null` : sql``} returning bet_id)
    insert into sportsbook_unpaid (bet_id) select bet_id from marked order by 1`.execute(db);
}

const finalOf = ({ card }: VirtualEvent, { result }: Played): SportsbookLeg['final'] =>
  'score' in result
    ? result
    : { podium: result.order.slice(0, PODIUM_PLACES).map((entrant) => itemAt(card.entrants, entrant)) };

/** One that was not played is void. */
export async function markEvent(tx: Transaction, event: VirtualEvent, played?: Played): Promise<void> {
  const final = played && finalOf(event, played);
  for (const { id } of event.card.markets) {
    const [marketKey, winners] = [`${event.eventKey}:${id}`, played?.winners[id] ?? []];
    await markLegs(tx, { marketKey, winners, sharedBy: 1, withdrawn: 0, isOnce: true, final });
  }
  if (event.card.scores)
    await settleSimulatedByScore(tx, event.eventKey, final && 'score' in final ? final.score : undefined);
}

/** Takes in the next results and resettlements of matches, and says whether there were any. */
export async function hearMatchResults(context: Context): Promise<boolean> {
  const count = await context.reader().consumeResults(async (tx, markets) => {
    for (const market of markets) {
      const winners = 'winners' in market.result ? market.result.winners : [];
      const [marketKey, withdrawn] = [matchMarketKey(market), withdrawnIn(market)];
      await markLegs(tx, { marketKey, winners, sharedBy: winners.length, withdrawn });
    }
    const ofSoccer = markets.filter(({ sportId }) => sportId === SPORTS.soccer.id);
    for (const gameId of new Set(ofSoccer.map((market) => market.gameId)))
      await settleMatchByScore(context, tx, gameId);
  });
  return count > 0;
}

/** An event with bets falls due twice: at its start, to be drawn, and at its end. */
export async function decideDueEvent({ platform }: Context): Promise<boolean> {
  const { database, clock } = platform;
  const now = clock.date();
  const due = await tablesOf(database.db)
    .selectFrom('sportsbook_draws')
    .select('event_key')
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(1)
    .executeTakeFirst();
  if (!due) return false;
  const event = eventNamed(due.event_key);

  await database.transaction(async (tx) => {
    for (const [eventKey, seed] of await drawSeeds(platform, tx.db, [event])) {
      const played = playOut(event, seed);
      const endsAt = new Date(resultDueAt(event, played));
      const isOver = endsAt <= now;
      const { numUpdatedRows } = await tablesOf(tx.db)
        .updateTable('sportsbook_draws')
        .set(isOver ? { due_at: null, seed, sealed_seed: null } : { due_at: endsAt })
        .where('event_key', '=', eventKey)
        .where('due_at', 'is not', null)
        .executeTakeFirstOrThrow();
      if (!isOver || numUpdatedRows === 0n) return;
      await markEvent(tx, event, played);
    }
  });
  return true;
}
