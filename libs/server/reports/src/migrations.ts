import type { Migration } from '@pavilion/database';

export const reportsMigrations: Migration[] = [
  {
    order: 100,
    name: 'daily totals and player search',
    sql: `
      create table daily_totals (
        day date not null,
        brand_id text not null,
        product text not null,
        turnover bigint not null,
        revenue bigint not null,
        primary key (day, brand_id, product)
      ) with (fillfactor = 70);

      create table daily_players (
        day date not null,
        brand_id text not null,
        player_id int not null,
        primary key (day, brand_id, player_id)
      );

      -- What each kind of entry has added to each part of a brand's wallets, up to the cursor's posting.
      create table ledger_totals (
        brand_id text not null,
        kind text not null,
        part text not null,
        amount bigint not null,
        primary key (brand_id, kind, part)
      ) with (fillfactor = 70);
      create table ledger_totals_cursor (posting_id bigint not null);
      insert into ledger_totals_cursor values (0);

      create index on players using gin ((to_tsvector('simple', translate(username || ' ' || name || ' ' || coalesce(email, ''), '@._-+/:<>&', '          '))));
      create index on players (reverse(phone) text_pattern_ops) where phone is not null;
      create index on players (brand_id, is_demo, id);
      create index on players (id) where not is_demo;
      create index on players (id) where blocked_at is not null;`,
  },
  {
    order: 214,
    name: 'daily visits',
    sql: `
      alter table daily_players drop constraint daily_players_pkey, add primary key (player_id, day);

      create table daily_visits (
        day date not null,
        brand_id text not null,
        -- When these players were last active before that day, or -infinity.
        previous_day date not null,
        players int not null,
        primary key (day, brand_id, previous_day)
      );

      insert into daily_visits
      select day, brand_id, previous_day, count(*) from (
        select day, brand_id, lag(day, 1, '-infinity') over (partition by player_id order by day) as previous_day from daily_players
      ) as visits group by 1, 2, 3;`,
  },
  {
    order: 511,
    name: 'totals by the days of each brand',
    sql: `
      -- Every total is worked out again from the wagers and the postings, by the job that keeps them up.
      drop table daily_totals, ledger_totals_cursor;
      truncate daily_players, daily_visits, ledger_totals;

      -- How far each brand has been added up, and by which zone's days.
      create table report_cursors (
        brand_id text primary key,
        time_zone text not null,
        wager_id bigint not null,
        posting_id bigint not null,
        is_recounting boolean not null
      ) with (fillfactor = 50);

      create table daily_figures (
        brand_id text not null,
        topic text not null check (topic in ('all', 'product', 'game', 'method', 'player')),
        day date not null,
        item text not null,
        turnover bigint not null,
        revenue bigint not null,
        commission bigint not null,
        bonus_cost bigint not null,
        referral_cost bigint not null,
        adjustments bigint not null,
        deposits bigint not null,
        deposit_count bigint not null,
        withdrawals bigint not null,
        withdrawal_count bigint not null,
        first_deposits bigint not null,
        primary key (brand_id, topic, day, item)
      ) with (fillfactor = 80);

      -- What each kind of entry added to players' cash in a quarter of an hour, and in a UTC day.
      create table cash_totals (
        brand_id text not null,
        minutes int not null check (minutes in (15, 1440)),
        starts_at timestamptz not null,
        kind text not null,
        amount bigint not null,
        primary key (brand_id, minutes, starts_at, kind)
      ) with (fillfactor = 80);`,
  },
];
