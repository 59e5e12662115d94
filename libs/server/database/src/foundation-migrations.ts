import type { Migration } from './migrate';

/** These were released together, though `scheduling`, `http`, `vault` and `uploads` each own some of the tables. */
export const foundationMigrations: Migration[] = [
  {
    order: 10,
    name: 'leases and idempotency keys',
    sql: `
      create table leases (
        name text primary key,
        epoch int not null,
        expires_at timestamptz not null
      );

      create table idempotency_keys (
        player_id int not null,
        key text not null,
        input_hash text not null,
        status smallint not null,
        body json not null,
        created_at timestamptz not null,
        primary key (player_id, key)
      );

      create function refuse_change() returns trigger language plpgsql as $$
        begin raise exception '% is append-only', tg_table_name; end
      $$;`,
  },
  {
    order: 11,
    name: 'data keys and uploads',
    sql: `
      create table vault_keys (
        id int primary key,
        key text not null,
        is_wrapped boolean not null
      );

      create table uploads (
        id int generated always as identity primary key,
        player_id int not null,
        brand_id text not null,
        purpose text not null,
        content_type text not null,
        size_bytes int not null,
        sealed bytea not null,
        created_at timestamptz not null
      );
      -- What is encrypted does not compress, so do not try.
      alter table uploads alter sealed set storage external;`,
  },
  {
    order: 340,
    name: 'retention of uploads and refusals',
    sql: `
      -- A removed file keeps its row, with no bytes, so that whoever asks for it can be told.
      alter table uploads alter sealed drop not null, add is_accepted boolean not null default false;
      create index on uploads (player_id) where sealed is not null and not is_accepted;
      create index on uploads (purpose, id) where sealed is not null and not is_accepted;

      create index on idempotency_keys (created_at) where status >= 400;`,
  },
  {
    order: 490,
    name: 'erasure in append-only tables',
    sql: `
      -- For a row trigger that names columns of text: only they may change, and only in a way that shows.
      create function refuse_all_but_erasure() returns trigger language plpgsql as $$
        begin
          if exists (
            select from jsonb_each_text(to_jsonb(new)) as cell
            where value is distinct from to_jsonb(old) ->> key
              and not (key = any(tg_argv) and strpos(coalesce(value, ''), '[erased]') > 0))
          then raise exception '% is append-only', tg_table_name; end if;
          return new;
        end
      $$;`,
  },
];
