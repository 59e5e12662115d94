import { type Db, rowsOf, unnest } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { GamePlay } from '@pavilion/ports';
import { sql } from 'kysely';

const DAY_MS = 86_400_000;
const RANKED_DAYS = 7;
const LEAST_REVEAL_MS = 10_000;
export const LATEST_RESULTS = 12;

const dayOf = (moment: Date): number => Math.floor(moment.getTime() / DAY_MS);

/** Every row written here is one player's, so that no round waits for another player's. */
export async function recordPlays(db: Db, plays: readonly GamePlay[], now: Date): Promise<void> {
  if (plays.length === 0) return;
  const given = unnest(plays, {
    brand_id: ['text', (play) => play.brandId],
    player_id: ['int', (play) => play.playerId],
    game_id: ['text', (play) => play.gameId],
    stake: ['bigint', (play) => play.stake],
    payout: ['bigint', (play) => play.payout],
    shown_at: [
      'timestamptz',
      (play) => new Date(now.getTime() + Math.max(LEAST_REVEAL_MS, play.revealMs ?? 0)),
    ],
  });
  await sql`
    with plays as (select * from ${given}),
      feed as (insert into casino_results (brand_id, player_id, game_id, stake, payout, shown_at) select * from plays),
      days as (
        insert into casino_play_days (brand_id, day, game_id, player_id, rounds)
        select brand_id, ${dayOf(now)}::int, game_id, player_id, count(*) from plays group by brand_id, game_id, player_id
        on conflict (brand_id, day, game_id, player_id) do update set rounds = casino_play_days.rounds + excluded.rounds)
    insert into casino_recent_games (player_id, game_id, played_at)
    select distinct player_id, game_id, ${now}::timestamptz from plays
    on conflict (player_id, game_id) do update set played_at = excluded.played_at`.execute(db);
}

export interface Popularity {
  readonly players: number;
  readonly rounds: number;
}

export async function popularityOf(db: Db, brandId: string, now: Date): Promise<Map<string, Popularity>> {
  const rows = await rowsOf(
    db,
    sql<Popularity & { gameId: string }>`
      select game_id as "gameId", count(distinct player_id)::int as players, sum(rounds)::float8 as rounds
      from casino_play_days where brand_id = ${brandId} and day > ${dayOf(now) - RANKED_DAYS} group by game_id`,
  );
  return new Map(rows.map(({ gameId, ...popularity }) => [gameId, popularity]));
}

export interface ShownResult {
  readonly id: bigint;
  readonly playerId: number;
  readonly gameId: string;
  readonly stake: Amount;
  readonly payout: Amount;
  readonly shownAt: Date;
}

export const shownResults = (db: Db, brandId: string, now: Date): Promise<ShownResult[]> =>
  rowsOf(
    db,
    sql<ShownResult>`
      select id, player_id as "playerId", game_id as "gameId", stake, payout, shown_at as "shownAt" from casino_results
      where brand_id = ${brandId} and shown_at <= ${now} order by shown_at desc, id desc limit ${LATEST_RESULTS}`,
  );

/** Deletes what neither the ranking nor the feed can show again. Any number of nodes may run it at once. */
export async function prunePlays(db: Db, brandId: string, now: Date): Promise<void> {
  await sql`delete from casino_play_days where brand_id = ${brandId} and day <= ${dayOf(now) - RANKED_DAYS}`.execute(
    db,
  );
  const oldest = (await shownResults(db, brandId, now)).at(-1);
  if (oldest)
    await sql`delete from casino_results where brand_id = ${brandId} and shown_at < ${oldest.shownAt}`.execute(
      db,
    );
}
