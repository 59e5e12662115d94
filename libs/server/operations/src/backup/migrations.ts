import type { Migration } from '@pavilion/database';

export const backupMigrations: Migration[] = [
  {
    order: 502,
    name: 'backups',
    sql: `
      create table backups (
        id int generated always as identity primary key,
        origin text not null check (origin in ('schedule', 'staff', 'command')),
        started_by text,
        -- In the folder of backups, except for the command's, which is a whole path.
        file text not null,
        started_at timestamptz not null,
        ended_at timestamptz,
        -- One of these two is set once it has ended.
        bytes bigint,
        failure text
      );`,
  },
];
