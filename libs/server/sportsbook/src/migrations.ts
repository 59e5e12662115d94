import type { Migration } from '@pavilion/database';

export const sportsbookMigrations: Migration[] = [
  {
    order: 150,
    name: 'sportsbook',
    sql: `
      -- A bet changes only while its player's wallet is locked.
      create table sportsbook_bets (
        id bigint generated always as identity primary key,
        player_id int not null references wallets,
        brand_id text not null,
        pool text not null,
        status text not null check (status in ('pending', 'open', 'lapsed', 'won', 'lost', 'void')),
        lapse_reason text,
        accept text not null,
        stake bigint not null check (stake > 0),
        -- What it returned, or will return if its undecided legs win.
        returns bigint not null,
        -- Counts the settlements that were taken back.
        revision int not null default 0,
        delay_ms int not null,
        placed_at timestamptz not null,
        due_at timestamptz not null,
        settled_at timestamptz
      );
      create index on sportsbook_bets (player_id, id);
      create index on sportsbook_bets (player_id, id) where settled_at is null;
      create index on sportsbook_bets (due_at) where status = 'pending';

      -- A leg changes only while its market or its draw is locked.
      create table sportsbook_legs (
        bet_id bigint not null references sportsbook_bets,
        place int not null,
        player_id int not null,
        market_key text not null,
        selection_id bigint not null,
        names jsonb not null,
        -- Legs on different selections of one group hedge each other.
        hedge_group text not null,
        seen_odds int not null,
        odds int not null,
        -- The market's counts of suspensions and of withdrawn runners when the bet was placed.
        suspensions int not null,
        withdrawn int not null,
        result text check (result in ('won', 'lost', 'void')),
        winners int not null default 1,
        primary key (bet_id, place)
      );
      create index on sportsbook_legs (market_key, selection_id);
      create index on sportsbook_legs (player_id, hedge_group);

      -- Bets with a leg whose result is new, and has yet to reach the wallet.
      create table sportsbook_unpaid (
        id bigint generated always as identity primary key,
        bet_id bigint not null
      );

      -- A simulated event has a row only if someone watched it or bet on it, and a seed only once it has started.
      create table sportsbook_draws (
        event_key text primary key,
        starts_at timestamptz not null,
        seed text,
        has_bets boolean not null default false,
        due_at timestamptz
      );
      create index on sportsbook_draws (due_at) where due_at is not null;
      create index on sportsbook_draws (starts_at) where not has_bets;`,
  },
  {
    order: 302,
    name: 'sealed seeds of simulated events',
    sql: `
      -- A seed is in the clear only once its event's bets are settled.
      alter table sportsbook_draws add sealed_seed text;`,
  },
  {
    order: 531,
    name: 'system bets, score markets and cash outs of the sportsbook',
    sql: `
      -- A bet's stake and returns include what was cashed out, so their difference is its whole result.
      alter table sportsbook_bets
        add system text,
        add cashed_stake bigint not null default 0,
        add cashed_out bigint not null default 0,
        add check (cashed_stake between 0 and stake),
        drop constraint sportsbook_bets_status_check,
        add constraint sportsbook_bets_status_check
          check (status in ('pending', 'open', 'lapsed', 'won', 'lost', 'void', 'cashed_out'));

      alter table sportsbook_legs
        -- A builder's selections.
        add parts jsonb,
        -- What a soccer leg says of the final score, and whether that is what settles it.
        add claims jsonb,
        add is_by_score boolean not null default false,
        add final jsonb;
      create index on sportsbook_legs (hedge_group) where claims is not null;

      -- A cash out changes only while its player's wallet is locked.
      create table sportsbook_cash_outs (
        id bigint generated always as identity primary key,
        bet_id bigint not null references sportsbook_bets,
        status text not null check (status in ('pending', 'done', 'failed')),
        failure text,
        percent int not null,
        -- The least that the player accepted.
        accepted bigint not null,
        -- Once it is done: the stake that it closed, and what it paid.
        stake bigint,
        paid bigint,
        noted jsonb not null,
        delay_ms int not null,
        due_at timestamptz not null
      );
      create index on sportsbook_cash_outs (bet_id, id);
      create unique index on sportsbook_cash_outs (bet_id) where status = 'pending';

      -- A match that is over, with legs that its score settles. Staff's score comes before the feed's.
      create table sportsbook_scores (
        game_id int primary key,
        -- The market of its result, whose lock guards the row, and a pool that is offered it.
        market_id int not null,
        pool text not null,
        name text not null,
        starts_at timestamptz not null,
        from_feed jsonb,
        entered jsonb,
        is_waiting boolean not null
      );
      create index on sportsbook_scores (game_id) where is_waiting;`,
  },
];
