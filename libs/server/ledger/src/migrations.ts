import type { Migration } from '@pavilion/database';

export const ledgerMigrations: Migration[] = [
  {
    order: 30,
    name: 'ledger',
    sql: `
      create table wallets (
        player_id int primary key,
        brand_id text not null,
        currency text not null,
        money_mode text not null check (money_mode in ('play', 'real')),
        cash bigint not null default 0,
        coins bigint not null default 0 check (coins >= 0),
        sports bigint not null default 0 check (sports >= 0),
        wicket bigint not null default 0 check (wicket >= 0),
        exposure bigint not null default 0 check (exposure >= 0),
        version int not null default 0
      ) with (fillfactor = 70);

      create table holds (
        player_id int not null,
        reference text not null,
        amount bigint not null check (amount > 0),
        primary key (player_id, reference)
      ) with (fillfactor = 70);

      create table ledger_entries (
        id bigint generated always as identity primary key,
        key text not null unique,
        input_hash text not null,
        kind text not null,
        comment text not null,
        created_at timestamptz not null
      );

      create table postings (
        id bigint generated always as identity primary key,
        entry_id bigint not null references ledger_entries,
        currency text not null,
        money_mode text not null check (money_mode in ('play', 'real')),
        source text not null,
        destination text not null check (destination <> source),
        amount bigint not null check (amount > 0),
        -- A player's account after this posting, for statements. House accounts keep no balance.
        source_balance bigint,
        destination_balance bigint
      );
      create index on postings (source, id) where source_balance is not null;
      create index on postings (destination, id) where destination_balance is not null;

      create trigger append_only before update or delete or truncate on ledger_entries
        for each statement execute function refuse_change();
      create trigger append_only before update or delete or truncate on postings
        for each statement execute function refuse_change();

      create table settled_wagers (
        id bigint generated always as identity primary key,
        -- Given after the commit, because ids become visible out of order and a reader would skip some.
        position bigint unique,
        player_id int not null,
        brand_id text not null,
        currency text not null,
        money_mode text not null,
        product text not null,
        game text not null,
        reference text not null,
        revision int not null,
        is_reversal boolean not null default false,
        staked bigint not null,
        risked bigint not null,
        qualifying bigint not null,
        odds_hundredths bigint,
        result bigint not null,
        commission bigint not null,
        is_void boolean not null,
        placed_at timestamptz,
        settled_at timestamptz not null,
        unique (reference, player_id, revision, is_reversal)
      );
      create index on settled_wagers (player_id, settled_at);
      create index on settled_wagers (id) where position is null;

      create table wager_cursors (
        consumer text primary key,
        position bigint not null
      );`,
  },
  {
    order: 210,
    name: 'settled wagers by player and id',
    sql: `create index on settled_wagers (player_id, id);`,
  },
  {
    order: 491,
    name: "erasure of entries' comments",
    sql: `
      drop trigger append_only on ledger_entries;
      create trigger append_only before delete or truncate on ledger_entries
        for each statement execute function refuse_change();
      create trigger erasure_only before update on ledger_entries
        for each row execute function refuse_all_but_erasure('comment');
      create index on ledger_entries (id) where kind = 'adjustment';`,
  },
];
