import type { Migration } from '@pavilion/database';

export const approvalMigrations: Migration[] = [
  {
    order: 471,
    name: 'second person',
    sql: `
      create table approvals (
        id int generated always as identity primary key,
        kind text not null,
        status text not null check (status in ('pending', 'approved', 'declined', 'lapsed')),
        brand_id text not null,
        player_id int check ((player_id is null) = (kind = 'threshold')),
        withdrawal_id int,
        amount bigint not null,
        reason text,
        cause text not null,
        asked_by text not null,
        asked_at timestamptz not null,
        decided_by text,
        decided_at timestamptz check ((decided_at is null) = (status = 'pending')),
        note text
      );
      create index on approvals (status, id);
      create index on approvals (player_id, id) where player_id is not null;
      create index on approvals (withdrawal_id) where withdrawal_id is not null;

      -- What went through on one person's word, for as long as it counts towards a threshold.
      create table lone_moves (
        kind text not null,
        brand_id text not null,
        player_id int not null,
        staff_id int not null,
        amount bigint not null check (amount > 0),
        at timestamptz not null
      );
      create index on lone_moves (player_id);
      create index on lone_moves (staff_id);

      create table approval_thresholds (
        brand_id text primary key,
        threshold bigint not null check (threshold >= 0)
      );`,
  },
];
