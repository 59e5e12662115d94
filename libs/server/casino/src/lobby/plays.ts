import { DAY_MS } from '@pavilion/contract';
import type { StaffGame } from '@pavilion/contract/casino';
import { type Db, unnest } from '@pavilion/database';
import type { GamePlay } from '@pavilion/ports';
import { type Selectable, sql } from 'kysely';
import { type Tables, tablesOf } from '../tables';

const RANKED_DAYS = 7;
const LEAST_REVEAL_MS = 10_000;
const LATEST_RESULTS = 12;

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

type Popularity = Pick<StaffGame, 'players' | 'rounds'>;

export async function popularityOf(db: Db, brandId: string, now: Date): Promise<Map<string, Popularity>> {
  const rows = await tablesOf(db)
    .selectFrom('casino_play_days')
    .select(({ fn }) => [
      'game_id',
      fn.count('player_id').distinct().as('players'),
      fn.sum('rounds').as('rounds'),
    ])
    .where('brand_id', '=', brandId)
    .where('day', '>', dayOf(now) - RANKED_DAYS)
    .groupBy('game_id')
    .execute();
  return new Map(
    rows.map((row) => [row.game_id, { players: Number(row.players), rounds: Number(row.rounds) }]),
  );
}

type ResultRow = Selectable<Tables['casino_results']>;

export const shownResults = (db: Db, brandId: string, now: Date): Promise<ResultRow[]> =>
  tablesOf(db)
    .selectFrom('casino_results')
    .selectAll()
    .where('brand_id', '=', brandId)
    .where('shown_at', '<=', now)
    .orderBy('shown_at', 'desc')
    .orderBy('id', 'desc')
    .limit(LATEST_RESULTS)
    .execute();

/** Deletes what neither the ranking nor the feed can show again. Any number of nodes may run it at once. */
export async function prunePlays(db: Db, brandId: string, now: Date): Promise<void> {
  await tablesOf(db)
    .deleteFrom('casino_play_days')
    .where('brand_id', '=', brandId)
    .where('day', '<=', dayOf(now) - RANKED_DAYS)
    .execute();
  const oldest = (await shownResults(db, brandId, now)).at(-1);
  if (!oldest) return;
  await tablesOf(db)
    .deleteFrom('casino_results')
    .where('brand_id', '=', brandId)
    .where('shown_at', '<', oldest.shown_at)
    .execute();
}
