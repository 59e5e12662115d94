import type { Migration } from '@pavilion/database';
import { guestBooksMigration } from './guest-books-migration';
import { resultsMigration } from './results/migration';

export const bettingMigrations: Migration[] = [
  {
    order: 60,
    name: 'matches, markets and orders',
    sql: `
      create table matches (
        id int generated always as identity primary key,
        feed_key text unique,
        source text not null,
        sport_id int not null,
        name text not null,
        competition text,
        credit text,
        starts_at timestamptz not null,
        phase text not null default 'upcoming' check (phase in ('upcoming', 'in_play', 'finished')),
        score jsonb,
        version int not null default 0,
        -- Null for a match that no feed runs.
        heartbeat_at timestamptz,
        finished_at timestamptz,
        limits jsonb not null default '{}',
        -- Staff have suspended the whole match, so a market that is added to it starts that way.
        is_held boolean not null default false,
        is_pruned boolean not null default false
      ) with (fillfactor = 50);
      create index on matches (finished_at);
      create index on matches (finished_at) where not is_pruned and finished_at is not null;

      create sequence selection_ids as int;

      create table markets (
        id int generated always as identity primary key,
        match_id int not null references matches,
        key text not null,
        kind text not null,
        name text not null,
        type text,
        params jsonb,
        -- The one that lists show.
        is_main boolean not null,
        runners jsonb not null,
        bet_delay_ms int not null,
        in_play boolean not null default false,
        feed_suspended boolean not null,
        staff_suspended boolean not null default false,
        ball_running boolean not null default false,
        -- Why its result waits for staff.
        review text,
        suspensions int not null default 0,
        -- Moves whenever an order of this market does, which tells a node that its cached books are behind.
        seq int not null default 0,
        last_priority int not null default 0,
        -- The best prices of each pool, so that any node can answer without the books.
        prices jsonb not null default '{}',
        -- What the house offers in a bookmaker or fancy market.
        quote jsonb,
        probabilities jsonb,
        cash_outs_waiting int not null default 0,
        -- Set when the market closes; settled_at follows once everyone is paid.
        result jsonb,
        closed_at timestamptz,
        revision int not null default 0,
        -- Null unless another product has bets on it. Then, how many of its results that product has heard.
        results_heard int,
        settled_at timestamptz,
        unique (match_id, key)
      ) with (fillfactor = 50);
      create index on markets (id) where result is not null and settled_at is null;
      create index on markets (match_id) where result is null;
      create index on markets (match_id) where review is not null;
      create index on markets (id) where result is not null and results_heard <= revision;

      create sequence order_ids;

      create table orders (
        id bigint primary key,
        market_id int not null,
        pool text not null,
        -- 0 is the house.
        player_id int not null,
        kind text not null,
        runner_index smallint not null,
        -- Of a fancy bet.
        line int,
        side text not null check (side in ('back', 'lay')),
        -- Odds in hundredths on the exchange, and a rate in tenths against the house.
        price int not null,
        stake bigint not null check (stake > 0),
        keep boolean not null,
        is_cash_out boolean not null,
        matched bigint not null check (matched between 0 and stake),
        -- What the backer of the matched part wins: the sum of stake x (price - 1) over its fills.
        matched_profit bigint not null,
        state text not null check (state in ('pending', 'resting', 'filled', 'cancelled', 'lapsed')),
        lapse_reason text,
        priority int not null,
        due_at timestamptz,
        suspensions int not null,
        changed_seq int not null,
        placed_at timestamptz not null,
        settled_at timestamptz
      );
      create index on orders (market_id, changed_seq);
      create index on orders (market_id, player_id);
      create index on orders (player_id, id);
      create index on orders (player_id, id) where settled_at is null;
      create index on orders (market_id) where state = 'resting';
      create index on orders (due_at) where state = 'pending';

      create table fills (
        id bigint generated always as identity primary key,
        market_id int not null,
        -- One of the two is null in a cross-match.
        back_order_id bigint,
        lay_order_id bigint,
        price int not null,
        stake bigint not null check (stake > 0),
        filled_at timestamptz not null
      );
      create index on fills (market_id, id);

      create table positions (
        market_id int not null,
        -- 0 is the house, and -1 the other side of cross-matches.
        player_id int not null,
        pool text not null,
        -- For each runner or line: win, lose, unmatched win and unmatched lose, as decimal strings, and then the line.
        runners jsonb not null,
        result bigint,
        commission bigint,
        staked bigint,
        settled_at timestamptz,
        -- What was paid before the market's last resettlement.
        earlier_result bigint,
        earlier_commission bigint,
        primary key (market_id, player_id, pool)
      ) with (fillfactor = 70);
      create index on positions (player_id) where result is null;
      create index on positions (market_id, player_id) where result is null;
      create index on positions (player_id, settled_at) where staked > 0;`,
  },
  {
    order: 61,
    name: 'cash outs, traded volumes and price history',
    sql: `
      create table cash_outs (
        id bigint primary key,
        market_id int not null,
        pool text not null,
        player_id int not null,
        percent int not null,
        profit bigint not null,
        status text not null check (status in ('pending', 'done', 'failed')),
        failure jsonb,
        due_at timestamptz not null,
        suspensions int not null
      );
      create index on cash_outs (due_at) where status = 'pending';

      create table traded_volumes (
        market_id int not null,
        pool text not null,
        runner_index smallint not null,
        price int not null,
        stake bigint not null,
        primary key (market_id, pool, runner_index, price)
      ) with (fillfactor = 70);

      -- A ring: each market and pool has a fixed number of slots, and a new point replaces the oldest.
      create table price_history (
        market_id int not null,
        pool text not null,
        slot smallint not null,
        at timestamptz not null,
        prices jsonb not null,
        matched bigint not null,
        primary key (market_id, pool, slot)
      );`,
  },
  {
    order: 212,
    name: 'daily profits',
    sql: `
      -- A player's paid positions, by the UTC day of their last settlement.
      create table daily_profits (
        player_id int not null,
        day date not null,
        sport_id int not null,
        kind text not null,
        last_settled_at timestamptz not null,
        markets int not null,
        staked bigint not null,
        result bigint not null,
        commission bigint not null,
        primary key (player_id, day, sport_id, kind)
      ) with (fillfactor = 70);

      -- A position that waits to be resettled counts as it was last paid.
      insert into daily_profits
      select player_id, (positions.settled_at at time zone 'UTC')::date, sport_id, kind, max(positions.settled_at), count(*),
        sum(staked), sum(coalesce(positions.result, earlier_result)), sum(coalesce(commission, earlier_commission))
      from positions join markets on markets.id = market_id join matches on matches.id = match_id
      where staked > 0 group by 1, 2, 3, 4;`,
  },
  {
    order: 310,
    name: 'floors of cash outs',
    sql: `
      alter table cash_outs add min_profit bigint;
      update cash_outs set min_profit = profit;
      alter table cash_outs alter min_profit set not null;`,
  },
  {
    order: 311,
    name: 'hedged parts of orders',
    sql: `alter table orders add hedge bigint not null default 0;`,
  },
  guestBooksMigration,
  {
    order: 420,
    name: 'reasons for cancelled orders',
    sql: `alter table orders add cancel_reason text;`,
  },
  resultsMigration,
  {
    order: 530,
    name: 'chances of final scores',
    sql: `alter table markets add scores jsonb;`,
  },
  {
    order: 540,
    name: 'index of whole cash outs',
    sql: `create index on cash_outs (player_id, market_id) where status = 'done' and percent = 100;`,
  },
];
