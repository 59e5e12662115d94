import type { Migration } from '@pavilion/database';

export const notificationsMigrations: Migration[] = [
  {
    order: 80,
    name: 'notifications',
    // No foreign key: checking one would lock a player's row inside a settlement.
    sql: `
      create table notifications (
        id bigint generated always as identity,
        player_id int not null,
        toast jsonb not null,
        is_read boolean not null default false,
        created_at timestamptz not null,
        primary key (player_id, id)
      );
      create index on notifications (player_id) where not is_read;
      create index on notifications (created_at);`,
  },
];
