import type { Migration } from '@pavilion/database';

export const sharedMigration: Migration = {
  order: 140,
  name: 'shared-rounds',
  sql: `
      create table shared_watches (game_id text primary key, watched_until timestamptz not null);

      create table shared_chains (
        id int generated always as identity primary key,
        game_id text not null,
        -- The hash of its last round, from which all the others follow.
        secret text not null,
        length int not null,
        end_hash text not null,
        published_at timestamptz not null,
        salt text,
        salted_at timestamptz
      );
      create index on shared_chains (game_id, id);
      create unique index on shared_chains (game_id) where salt is null;

      create table shared_rounds (
        game_id text not null,
        number int not null,
        chain_id int not null references shared_chains,
        position int not null,
        hash text not null,
        phase text not null check (phase in ('betting', 'running', 'over')),
        opened_at timestamptz not null,
        closes_at timestamptz not null,
        ends_at timestamptz,
        result jsonb,
        -- The lease under which it was last run, and whether that changed after betting had closed.
        epoch int not null,
        is_interrupted boolean not null default false,
        has_bets boolean not null default false,
        primary key (game_id, number),
        unique (chain_id, position)
      );`,
};
