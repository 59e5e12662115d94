import type { Migration } from '@pavilion/database';

export const vaultMigrations: Migration[] = [
  {
    order: 300,
    name: 'lost data keys and tasks of the vault',
    sql: `
      alter table vault_keys add is_lost boolean not null default false;

      create table vault_tasks (name text primary key);
      insert into vault_tasks values ('seal');`,
  },
];
