import type { Migration } from '@pavilion/database';

export const feedsMigrations: Migration[] = [
  {
    order: 70,
    name: 'running feed matches',
    sql: `
      create table feed_matches (
        key text primary key,
        source text not null,
        memo jsonb not null,
        position int not null
      );`,
  },
  {
    order: 303,
    name: 'sealed seeds of simulated matches',
    sql: `alter table feed_matches add sealed_memo text, alter memo drop not null;`,
  },
];
