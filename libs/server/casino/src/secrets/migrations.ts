import type { Migration } from '@pavilion/database';

export const secretsMigration: Migration = {
  order: 301,
  name: 'sealed casino seeds and chains',
  sql: `
    -- Both server seeds are sealed while the pair is in use. The first is in the clear once it is revealed.
    alter table casino_seeds add sealed_seeds text,
      alter server_seed drop not null, alter next_server_seed drop not null;

    -- A chain with no sealed secret is retired.
    alter table shared_chains add sealed_secret text, alter secret drop not null;

    -- Until a round is over it has only a sealed hash, from which its result and its end follow.
    alter table shared_rounds add sealed_hash text, alter hash drop not null;`,
};
