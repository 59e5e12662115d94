const PLAYERS = 2000;
export const DAYS = 90;

const UNIT = 100_000;

/** A whole number below `bound` that looks random, and is the same in every run. */
const drawn = (seed: string, bound: number): string => `(hashtext(${seed}) & 2147483647) % ${bound}`;

/** The numbers 1 to `count` as `n`, spread evenly over the days as `at`. */
const spread = (count: number): string => `(
  select n, now() - interval '1 minute' - interval '${DAYS} days' * (1 - n::float8 / ${count}) as at
  from generate_series(1, ${count}) as n) as spread`;

/** Players 1 and 2 are the ones measured, and each takes one turn in 50. */
const playerFor = (what: string): string =>
  `case when n % 50 < 2 then n % 50 + 1 else 3 + ${drawn(`'${what}' || n`, PLAYERS - 2)} end`;

/** All have the administrator's password. `moves` and `wagers` collect what the ledger then records in order of time. */
const PEOPLE = `
  insert into players (brand_id, is_demo, name, username, username_key, phone, password_hash, registered_from, created_at)
  select 'aurora', false, 'Player ' || n, 'player' || n, 'player' || n, '+9197' || (10000000 + n), password_hash, '127.0.0.1',
    now() - interval '${DAYS + 1} days'
  from generate_series(1, ${PLAYERS}) as n, staff order by n;
  create temp table moves (at timestamptz, key text, kind text, comment text, player_id int, house text, change bigint);
  create temp table wagers (
    at timestamptz, player_id int, product text, game text, reference text, staked bigint, result bigint, commission bigint, placed_at timestamptz);`;

/** Ten matched pairs at evens in each market, and two cancelled orders. Players 1 and 2 meet in every third market. */
const exchange = (markets: number): string => `
  create temp table past as select n, at, ${drawn(`'winner' || n`, 2)} as winner, (array[1, 2, 4])[1 + ${drawn(`'sport' || n`, 3)}] as sport_id
  from ${spread(markets)};
  insert into matches (source, sport_id, name, starts_at, phase, finished_at, is_pruned)
  select 'staff', sport_id, 'East v West', at - interval '30 minutes', 'finished', at, true from past order by n;
  insert into markets (match_id, key, kind, name, is_main, runners, bet_delay_ms, feed_suspended, result, closed_at, settled_at)
  select n, 'odds', 'match_odds', 'Match Odds', true,
    jsonb_build_array(jsonb_build_object('selectionId', 2 * n, 'name', 'East'), jsonb_build_object('selectionId', 2 * n + 1, 'name', 'West')),
    0, false, jsonb_build_object('winners', array[2 * n + winner]), at, at
  from past order by n;
  select setval('selection_ids', ${2 * markets + 1}), setval('order_ids', ${22 * markets + 22});

  create temp table bets as
  select 22 * n + seat as id, n, at, at - interval '1 hour' as placed_at, sport_id, seat < 20 as is_matched, sign, stake,
    case when n % 3 = 0 and seat % 20 < 2 then seat % 20 + 1 else 3 + (${drawn(`'table' || n`, PLAYERS)} + seat % 20 * 97) % ${PLAYERS - 2} end as player_id,
    stake * sign * (1 - 2 * winner) as result, greatest(0, stake * sign * (1 - 2 * winner)) / 20 as commission
  from past, generate_series(0, 21) as seat, lateral (select 1 - seat % 2 * 2 as sign, (5 + (n + seat / 2) % 10) * ${UNIT}::bigint as stake) as terms;
  insert into orders (id, market_id, pool, player_id, kind, runner_index, side, price, stake, keep, is_cash_out, matched, matched_profit,
    state, priority, suspensions, changed_seq, placed_at, settled_at)
  select id, n, 'PLAY/play', player_id, 'match_odds', 0, case sign when 1 then 'back' else 'lay' end, 200, stake, false, false,
    stake * is_matched::int, stake * is_matched::int, case when is_matched then 'filled' else 'cancelled' end, id % 22, 0, id % 22, placed_at, at
  from bets order by id;
  delete from bets where not is_matched;
  insert into fills (market_id, back_order_id, lay_order_id, price, stake, filled_at)
  select n, id, id + 1, 200, stake, placed_at from bets where sign = 1;
  insert into positions (market_id, player_id, pool, runners, result, commission, staked, settled_at)
  select n, player_id, 'PLAY/play', to_jsonb(array[array[sign * stake, -sign * stake, 0, 0], array[0, 0, 0, 0]::bigint[]]::text[][]), result, commission, stake, at
  from bets;
  insert into moves
  select at, 'market:' || n || ':result:' || player_id, 'exchange_result', 'East v West, Match Odds', player_id, 'clearing:market:' || n, result from bets
  union all
  select at, 'market:' || n || ':commission:' || player_id, 'commission', 'East v West, Match Odds', player_id, 'commission:aurora', -commission
  from bets where commission > 0;
  insert into wagers
  select at, player_id, 'exchange', (array['soccer', 'tennis', null, 'cricket'])[sport_id], 'market:' || n, stake, result, commission, placed_at from bets;`;

/** Every other round of each player wins. */
const casino = (rounds: number): string => `
  insert into casino_rounds (player_id, game_id, status, stake, payout, opened_at, settled_at)
  select ${playerFor('round')}, 'dice', 'settled', ${5 * UNIT}, n / 50 % 2 * ${9.9 * UNIT}, at, at from ${spread(rounds)};
  insert into moves
  select settled_at, 'casino:' || id || step.name, kind, 'Dice #' || id, player_id, 'casino', change
  from casino_rounds, lateral (values (':stake:0', 'casino_stake', -stake), (':payout', 'casino_payout', payout)) as step(name, kind, change)
  where change <> 0;
  insert into wagers select settled_at, player_id, 'casino', game_id, 'casino:' || id, stake, payout - stake, 0, opened_at from casino_rounds;`;

const sportsbook = (bets: number): string => `
  insert into sportsbook_bets (player_id, brand_id, pool, status, accept, stake, returns, delay_ms, placed_at, due_at, settled_at)
  select ${playerFor('single')}, 'aurora', 'PLAY/play', (array['lost', 'won'])[n / 50 % 2 + 1], 'none', ${10 * UNIT}, n / 50 % 2 * ${19 * UNIT}, 0,
    at - interval '1 hour', at - interval '1 hour', at
  from ${spread(bets)};
  insert into sportsbook_legs (bet_id, place, player_id, market_key, selection_id, names, hedge_group, seen_odds, odds, suspensions, withdrawn, result)
  select id, 0, player_id, 'past:' || id, 1,
    '{"event": "East v West", "sport": "soccer", "market": {"name": "Match Odds"}, "selection": {"name": "East"}}', 'past:' || id, 190, 190, 0, 0, status
  from sportsbook_bets;
  insert into moves
  select settled_at, 'sportsbook:' || id || ':result:0', 'sportsbook_result', 'East v West #' || id, player_id, 'sportsbook', returns - stake from sportsbook_bets;
  insert into wagers
  select settled_at, player_id, 'sportsbook', 'soccer', 'sportsbook:' || id, stake, returns - stake, 0, placed_at from sportsbook_bets;`;

/** Each player opens with a large deposit. A withdrawal makes two postings: out of the wallet, and on to the gateway. */
const payments = (deposits: number, withdrawals: number): string => `
  insert into payment_requests (kind, status, player_id, brand_id, currency, money_mode, amount, gateway, gateway_currency, gateway_amount,
    rate, reference, created_at, expires_at, decided_at)
  select kind, 'approved', player_id, 'aurora', 'PLAY', 'play', units * ${UNIT}::bigint, 'm_paytm', 'INR', units * ${UNIT}::bigint, ${UNIT},
    case kind when 'deposit' then (400000000000 + row_number() over ())::text end, at, at + interval '3 days', at
  from (
    select 'deposit' as kind, id as player_id, 20000 as units, created_at as at from players
    union all select 'deposit', ${playerFor('deposit')}, 200, at from ${spread(deposits - PLAYERS)}
    union all select 'withdrawal', ${playerFor('withdrawal')}, 100, at from ${spread(withdrawals)}
  ) as asked order by at;
  insert into moves
  select decided_at, step.kind || ':' || id, step.kind, '#' || id || ', Paytm', step.player_id, house, change
  from payment_requests as request, lateral (values
    ('deposit', request.player_id, 'gateway:m_paytm', amount), ('withdrawal', request.player_id, 'withdrawals', -amount), ('withdrawal_paid', null, 'withdrawals', amount)
  ) as step(kind, player_id, house, change)
  where starts_with(step.kind, request.kind);`;

/** Play that makes this many postings: 45% on the exchange, 45% in the casino, 5% in the sportsbook and 5% payments. */
export const playMaking = (postings: number): string =>
  [
    PEOPLE,
    `insert into wallets (player_id, brand_id, currency, money_mode) select id, brand_id, 'PLAY', 'play' from players;`,
    exchange((postings * 15) / 1000),
    casino((postings * 3) / 10),
    sportsbook(postings / 20),
    payments((postings * 3) / 100, postings / 100),
  ].join('\n');
