import type { Migration } from '@pavilion/database';

export const hedgeMigrations: Migration[] = [
  {
    order: 320,
    name: 'wagers hedged across products',
    sql: `
      -- How much less than its own qualifying stake a reader of settled wagers has counted for one.
      create table hedged_wagers (
        consumer text not null,
        reference text not null,
        player_id int not null,
        revision int not null,
        hedged bigint not null check (hedged >= 0),
        primary key (consumer, reference, player_id, revision)
      );`,
  },
];
