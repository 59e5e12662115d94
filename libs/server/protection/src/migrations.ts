import type { Migration } from '@pavilion/database';

export const protectionMigrations: Migration[] = [
  {
    order: 200,
    name: 'player protection',
    sql: `
      -- A player's limits and breaks change only under their wallet's lock, which every stake holds too.
      create table player_limits (
        player_id int not null references players,
        kind text not null check (kind in ('deposit', 'loss', 'stake')),
        period text not null check (period in ('day', 'week', 'month')),
        amount bigint not null check (amount >= 0),
        -- Set while a change waits. With no pending amount, the change is a removal.
        confirm_from timestamptz,
        pending_amount bigint,
        primary key (player_id, kind, period)
      );

      create table player_breaks (
        id int generated always as identity primary key,
        player_id int not null references players,
        kind text not null check (kind in ('time_out', 'exclusion', 'closed')),
        until timestamptz check ((until is null) = (kind = 'closed')),
        -- Of an exclusion, once the number is proved. It then binds every account with that number.
        phone text
      );
      create index on player_breaks (player_id);
      create index on player_breaks (phone) where phone is not null;
      create index on player_breaks (until) where kind = 'exclusion' and phone is null;

      -- Players on a break whose unmatched orders have yet to be cancelled.
      create table due_cancellations (
        id int generated always as identity primary key,
        player_id int not null
      );

      create table protection_choices (
        player_id int primary key references players,
        limits_chosen_at timestamptz,
        reality_check_minutes int
      );

      create table sittings (
        player_id int primary key references players,
        started_at timestamptz not null,
        active_at timestamptz not null,
        checked_at timestamptz not null,
        utc_offset int not null
      ) with (fillfactor = 70);

      create table protection_events (
        id int generated always as identity primary key,
        player_id int not null references players,
        action text not null,
        kind text,
        period text,
        amount bigint,
        minutes int,
        until timestamptz,
        staff text,
        reason text,
        created_at timestamptz not null
      );
      create index on protection_events (player_id, id);
      create trigger append_only before update or delete or truncate on protection_events
        for each statement execute function refuse_change();

      create table review_checks (
        player_id int primary key,
        is_due boolean not null default true,
        checked_at timestamptz
      );
      create index on review_checks (player_id) where is_due;

      create table player_reviews (
        id int generated always as identity primary key,
        player_id int not null references players,
        brand_id text not null,
        reasons jsonb not null,
        opened_at timestamptz not null,
        closed_at timestamptz,
        closed_by text,
        outcome text
      );
      create unique index on player_reviews (player_id) where closed_at is null;
      create index on player_reviews (player_id, closed_at);
      create index on player_reviews (id) where closed_at is null;`,
  },
  {
    order: 211,
    name: 'tallies of limits',
    sql: `
      -- What the wagers up to this id cost the limit, in the period that began then. Null until first read.
      alter table player_limits add counted_since timestamptz, add counted_wager_id bigint, add counted_amount bigint;`,
  },
  {
    order: 321,
    name: 'every exclusion follows its number',
    sql: `
      with spread as (
        update player_breaks set phone = players.phone from players
        where players.id = player_id and kind = 'exclusion' and player_breaks.phone is null
        returning player_breaks.phone, until)
      insert into due_cancellations (player_id)
      select distinct id from players join spread using (phone) where until > now();`,
  },
  {
    order: 322,
    name: 'lifted exclusions',
    sql: `
      -- Another account's exclusion, which no longer binds this one.
      create table lifted_exclusions (
        player_id int not null references players,
        break_id int not null references player_breaks,
        primary key (player_id, break_id)
      );
      drop index player_breaks_until_idx;`,
  },
  {
    order: 342,
    name: 'protection events outlive guests',
    sql: `alter table protection_events drop constraint protection_events_player_id_fkey;`,
  },
  { order: 481, name: 'reviews are alerts', sql: 'drop table player_reviews;' },
  {
    order: 493,
    name: 'exclusions that outlast an erasure',
    sql: `
      drop trigger append_only on protection_events;
      create trigger append_only before delete or truncate on protection_events
        for each statement execute function refuse_change();
      create trigger erasure_only before update on protection_events
        for each row execute function refuse_all_but_erasure('reason');

      -- A copy of another account's exclusion, for an account that its number no longer finds.
      alter table player_breaks add is_inherited boolean not null default false;

      -- Keyed fingerprints of an erased player's number and documents, kept until the exclusion ends.
      create table exclusion_marks (
        mark text not null,
        break_id int not null references player_breaks on delete cascade,
        primary key (mark, break_id)
      );`,
  },
];
