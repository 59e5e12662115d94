import type { Migration } from '@pavilion/database';

export const referralMigrations: Migration[] = [
  {
    order: 190,
    name: 'referrals and affiliates',
    sql: `
      -- By money mode, so that terms set for play money never pay out real money.
      create table referral_terms (
        brand_id text not null,
        money_mode text not null,
        terms jsonb not null,
        primary key (brand_id, money_mode)
      );

      create table referral_codes (
        player_id int primary key,
        brand_id text not null,
        code text not null,
        unique (brand_id, code)
      );

      create table referral_sources (
        referrer_id int not null references referral_codes,
        source text not null,
        visits int not null default 0,
        primary key (referrer_id, source)
      );

      create table referral_days (
        referrer_id int not null references referral_codes,
        day date not null,
        visits int not null,
        primary key (referrer_id, day)
      );
      create index on referral_days (day);

      -- Only today's are kept.
      create table referral_visitors (
        day date not null,
        referrer_id int not null,
        visitor_hash text not null,
        primary key (day, referrer_id, visitor_hash)
      );

      create table affiliates (
        id int generated always as identity primary key,
        player_id int not null,
        brand_id text not null,
        status text not null check (status in ('pending', 'approved', 'declined', 'ended')),
        channel text not null,
        plan text not null,
        deal jsonb,
        reason text,
        decided_by text,
        created_at timestamptz not null,
        ended_at timestamptz,
        -- The start of the first month without a statement, and what is carried into it.
        open_month timestamptz,
        carried bigint not null default 0 check (carried <= 0)
      );
      create unique index on affiliates (player_id) where status in ('pending', 'approved');
      create index on affiliates (player_id, id);
      create index on affiliates (status, id);
      create index on affiliates (open_month) where open_month is not null;

      create table affiliate_statements (
        id int generated always as identity primary key,
        affiliate_id int not null references affiliates,
        player_id int not null,
        brand_id text not null,
        month text not null,
        -- The working, as it is shown. What is paid is the total.
        figures jsonb not null,
        total bigint not null check (total >= 0),
        status text not null check (status in ('pending', 'paid', 'declined', 'empty')),
        reason text,
        decided_by text,
        decided_at timestamptz,
        unique (affiliate_id, month)
      );
      create index on affiliate_statements (player_id, id);
      create index on affiliate_statements (status, id);

      create table referrals (
        id int generated always as identity primary key,
        player_id int not null unique,
        referrer_id int not null references referral_codes check (referrer_id <> player_id),
        affiliate_id int references affiliates,
        brand_id text not null,
        source text not null,
        status text not null check (status in ('waiting', 'qualified', 'expired', 'ineligible', 'unrewarded')),
        refusal text,
        -- The terms on the day of registration.
        reward bigint not null,
        min_deposit bigint not null,
        min_stake bigint not null,
        expires_at timestamptz not null,
        staked bigint not null default 0,
        created_at timestamptz not null,
        active_at timestamptz not null,
        qualified_at timestamptz,
        due_at timestamptz check ((due_at is not null) = (status = 'waiting'))
      );
      create index on referrals (referrer_id, id);
      create index on referrals (brand_id, id);
      create index on referrals (status, id);
      create index on referrals (affiliate_id) where affiliate_id is not null;
      create index on referrals (due_at) where due_at is not null;`,
  },
];
