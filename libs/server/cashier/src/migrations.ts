import { type Migration, plainReference } from '@pavilion/database';

export const cashierMigrations: Migration[] = [
  {
    order: 120,
    name: 'cashier',
    sql: `
      create table payment_requests (
        id int generated always as identity primary key,
        kind text not null check (kind in ('deposit', 'withdrawal')),
        status text not null check (status in ('pending', 'approved', 'declined', 'expired', 'cancelled')),
        player_id int not null,
        brand_id text not null,
        currency text not null,
        money_mode text not null,
        amount bigint not null check (amount > 0),
        gateway text not null,
        gateway_currency text not null,
        gateway_amount bigint not null check (gateway_amount > 0),
        rate bigint not null check (rate > 0),
        reference text check ((reference is not null) = (kind = 'deposit')),
        destination text,
        sealed_details text,
        upload_id int,
        checkout jsonb,
        reason text,
        decided_by text,
        created_at timestamptz not null,
        expires_at timestamptz not null,
        decided_at timestamptz check ((decided_at is null) = (status = 'pending'))
      );
      -- Across brands and gateways. Play money stands apart, so that it cannot take a real payment's reference.
      create unique index one_credit_per_reference on payment_requests (reference, money_mode)
        where status in ('pending', 'approved');
      create index on payment_requests (reference) where reference is not null;
      create index on payment_requests (player_id, kind, id);
      create index on payment_requests (kind, status, id);
      create index on payment_requests (brand_id, kind, id);
      create index on payment_requests (expires_at) where status = 'pending';
      create index on payment_requests (decided_at) where status = 'approved';

      create table saved_details (
        id int generated always as identity primary key,
        player_id int not null,
        type text not null check (type in ('bank', 'card')),
        sealed_details text not null,
        created_at timestamptz not null
      );
      create index on saved_details (player_id);

      -- Only what staff changed. The rest follows the brand's definition.
      create table gateway_settings (
        brand_id text not null,
        gateway text not null,
        terms jsonb not null,
        primary key (brand_id, gateway)
      );`,
  },
  {
    order: 213,
    name: 'daily payments',
    sql: `
      create table daily_payments (
        day date not null,
        brand_id text not null,
        kind text not null,
        amount bigint not null,
        primary key (day, brand_id, kind)
      ) with (fillfactor = 70);

      insert into daily_payments
      select (decided_at at time zone 'UTC')::date, brand_id, kind, sum(amount)
      from payment_requests where status = 'approved' group by 1, 2, 3;`,
  },
  {
    order: 360,
    name: 'bank statement layouts',
    sql: `
      create table bank_layouts (
        id int generated always as identity primary key,
        -- Empty for every brand.
        brand_id text not null,
        signature text not null,
        name text not null,
        layout jsonb not null,
        saved_by text not null,
        saved_at timestamptz not null,
        unique (signature, brand_id)
      );`,
  },
  {
    order: 370,
    name: 'sums as sent',
    sql: `
    alter table payment_requests add column gateway_amount_exact text
      check (gateway_amount_exact ~ '^[0-9]{1,21}[.][0-9]{6,18}$');`,
  },
  { order: 450, name: 'held withdrawals', sql: 'alter table payment_requests add column held_for text;' },
  {
    order: 460,
    name: 'own payment methods',
    sql: `
      create table own_methods (
        id int generated always as identity primary key,
        brand_id text not null,
        code text not null,
        method jsonb not null,
        wallet_currency text not null,
        unique (brand_id, code)
      );
      alter table payment_requests add column own_method jsonb, add column announced_amount bigint;
      alter table saved_details add column own_method jsonb, drop constraint saved_details_type_check,
        add check (type in ('bank', 'card') or own_method is not null);

      -- The currency is null in earlier rows, whose brands can no longer change theirs.
      alter table gateway_settings add column wallet_currency text;
      -- Staff who switched a gateway on and left its rate had accepted 1.
      update gateway_settings set terms = '{"rate": 1}' || terms
      where terms @> '{"takesDeposits": true}' or terms @> '{"paysWithdrawals": true}';`,
  },
  {
    order: 470,
    name: 'payouts',
    sql: `
      create table payout_files (
        id int generated always as identity primary key,
        brand_id text not null,
        money_mode text not null,
        method text not null,
        format text not null,
        payer jsonb check ((payer is not null) = (format = 'sepa')),
        request_ids int[] not null,
        total bigint not null,
        currency text not null,
        made_by text not null,
        made_at timestamptz not null,
        cancelled_by text,
        cancelled_at timestamptz
      );

      -- Withdrawals that are approved already keep a null payout: they were paid by hand, and are never offered.
      alter table payment_requests
        add column payout text check (payout in ('waiting', 'claimed', 'filed', 'sent', 'failed')),
        add column claimed_by text,
        add column claimed_at timestamptz,
        add column earlier_claimers text[] not null default '{}',
        add column payout_file_id int references payout_files,
        add column paid_reference text,
        add column paid_by text,
        add column paid_at timestamptz,
        add column failed_by text,
        add column failed_at timestamptz,
        add check (payout is null or (kind = 'withdrawal' and status = 'approved')),
        add check ((claimed_by is not null) = coalesce(payout in ('claimed', 'filed'), false)),
        add check ((failed_at is not null) = coalesce(payout = 'failed', false));
      create index unpaid_payouts on payment_requests (id) where payout in ('waiting', 'claimed', 'filed');
      create index failed_payouts on payment_requests (id) where payout = 'failed';`,
  },
  {
    order: 495,
    name: 'references, searched and erased',
    sql: `
      -- Keyed fingerprints of references that were credited, so that none is credited again once it is erased.
      create table erased_references (mark text primary key);

      create index on payment_requests ((${plainReference('reference')})) where reference is not null;
      create index on payment_requests ((${plainReference('paid_reference')})) where paid_reference is not null;`,
  },
  {
    order: 513,
    name: 'requests by the day of their list',
    sql: 'create index on payment_requests ((coalesce(decided_at, created_at)))',
  },
];
