import type { Migration } from '@pavilion/database';

export const kycMigrations: Migration[] = [
  {
    order: 110,
    name: 'identity checks',
    sql: `
      create table kyc_requests (
        id int generated always as identity primary key,
        player_id int not null references players,
        brand_id text not null,
        status text not null check (status in ('pending', 'approved', 'declined', 'expired')),
        sealed_values text not null,
        files jsonb not null,
        reason text,
        note text,
        created_at timestamptz not null,
        decided_at timestamptz,
        decided_by text,
        -- Null for a document that does not expire.
        document_expires_at timestamptz,
        -- When a pending or approved request lapses.
        due_at timestamptz
      );
      create unique index on kyc_requests (player_id) where status in ('pending', 'approved');
      create index on kyc_requests (player_id, id);
      create index on kyc_requests (status, id);
      create index on kyc_requests (due_at) where due_at is not null;

      create table sample_players (
        brand_id text primary key,
        player_id int not null references players,
        sealed_password text not null
      );`,
  },
  {
    order: 494,
    name: 'search and corrections of identity checks',
    sql: `
      -- Keyed fingerprints of the starts of the words in a name and an address.
      create table kyc_words (request_id int primary key references kyc_requests on delete cascade, marks text[] not null);
      create index on kyc_words using gin (marks);

      create table kyc_corrections (
        id int generated always as identity primary key,
        player_id int not null,
        request_id int not null references kyc_requests on delete cascade,
        fields text[] not null,
        sealed_before text not null,
        corrected_by text not null,
        at timestamptz not null
      );
      create index on kyc_corrections (player_id);`,
  },
];
