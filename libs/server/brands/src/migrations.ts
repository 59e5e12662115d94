import type { Migration } from '@pavilion/database';

export const brandsMigrations: Migration[] = [
  {
    order: 20,
    name: 'brands and contact messages',
    sql: `
      create table brands (
        id text primary key,
        currency text not null,
        money_mode text not null check (money_mode in ('play', 'real')),
        status text not null default 'live' check (status in ('live', 'maintenance', 'suspended')),
        -- Null in these five leaves the matter to the brand's definition.
        title text,
        logo_url text,
        otp_required boolean,
        email_required boolean,
        banners jsonb,
        announcements jsonb not null default '[]',
        version int not null default 1
      );

      create table brand_pictures (
        name text primary key,
        brand_id text not null references brands,
        bytes bytea not null,
        uploaded_at timestamptz not null
      );

      create table contact_messages (
        id int generated always as identity primary key,
        brand_id text not null references brands,
        player_id int,
        name text not null,
        email text not null,
        topic text not null,
        message text not null,
        language text not null,
        sent_at timestamptz not null,
        closed_at timestamptz,
        closed_by text,
        closed_reason text
      );
      create index on contact_messages (id) where closed_at is null;
      create index on contact_messages (brand_id, id);
      create index on contact_messages (player_id);`,
  },
  {
    order: 455,
    name: 'the brand studio',
    sql: `
      alter table brands
        add origin text not null default 'source' check (origin in ('source', 'studio', 'discarded')),
        add published jsonb,
        add published_version int not null default 0,
        add past_commissions jsonb not null default '[]',
        add draft jsonb not null default '{}',
        add draft_authors jsonb not null default '{}',
        add draft_revision int not null default 0,
        add preview_token text not null default replace(gen_random_uuid()::text, '-', '');

      create table brand_versions (
        brand_id text not null references brands,
        version int not null,
        fields jsonb not null,
        changes jsonb not null,
        restores int,
        published_at timestamptz not null,
        published_by text not null,
        primary key (brand_id, version)
      );`,
  },
  { order: 456, name: 'previews in use', sql: 'alter table brands add previewed_at timestamptz' },
  { order: 510, name: 'time zones', sql: 'alter table brands add time_zone text' },
];
