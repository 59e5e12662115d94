import type { Migration } from '@pavilion/database';

export const bonusMigrations: Migration[] = [
  {
    order: 180,
    name: 'bonuses',
    sql: `
      create table bonus_offers (
        id int generated always as identity primary key,
        brand_id text not null,
        code text not null,
        settings jsonb not null,
        revision int not null default 0,
        claims int not null default 0,
        created_at timestamptz not null,
        unique (brand_id, code)
      );

      create table bonus_claims (
        id int generated always as identity primary key,
        offer_id int not null references bonus_offers,
        player_id int not null,
        terms jsonb not null,
        status text not null check (status in ('active', 'completed', 'cancelled', 'expired', 'stopped', 'reversed')),
        amount bigint not null check (amount > 0),
        rollover bigint not null,
        counted bigint not null default 0 check (counted >= 0),
        released bigint not null default 0 check (released between 0 and amount),
        -- Counts the changes, and so keys their ledger entries.
        version int not null default 0,
        deposit_id int unique,
        cashback_until timestamptz,
        claimed_at timestamptz not null,
        expires_at timestamptz not null,
        ended_at timestamptz check ((ended_at is null) = (status = 'active'))
      ) with (fillfactor = 80);
      create unique index on bonus_claims (player_id) where status = 'active';
      create index on bonus_claims (expires_at) where status = 'active';
      create index on bonus_claims (player_id, id);
      create index on bonus_claims (offer_id);

      -- What each settlement gave, so that its reversal takes back just that, whatever the rate is by then.
      create table rewarded_wagers (
        reference text not null,
        player_id int not null,
        revision int not null,
        is_reversal boolean not null,
        claim_id int,
        counted bigint not null,
        points bigint not null,
        primary key (reference, player_id, revision, is_reversal)
      );

      create table bonus_costs (
        id bigint generated always as identity primary key,
        player_id int not null,
        amount bigint not null,
        paid_at timestamptz not null
      );
      create index on bonus_costs (player_id, paid_at);

      create table loyalty_rates (
        brand_id text primary key,
        rate_bps int not null
      );

      -- A reversal can leave fewer earned than converted. The wallet then shows none until that is made up.
      create table loyalty_accounts (
        player_id int primary key,
        brand_id text not null,
        earned bigint not null,
        converted bigint not null default 0,
        version int not null default 0
      ) with (fillfactor = 70);`,
  },
  {
    order: 496,
    name: 'granted bonuses',
    sql: `
      -- A bonus that staff granted to one player comes from no offer.
      alter table bonus_claims alter offer_id drop not null, add granted_by text;`,
  },
];
