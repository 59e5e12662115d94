import { playMaking } from './history';

/** A move with no player is a withdrawal on its way to the gateway. */
const LEDGER = `
  create temp table numbered as select row_number() over (order by at, change desc) as id, * from moves;
  insert into ledger_entries (key, input_hash, kind, comment, created_at)
  select key, encode(sha256(key::bytea), 'hex'), kind, comment, at from numbered order by id;
  insert into postings (entry_id, currency, money_mode, source, destination, amount, source_balance, destination_balance)
  select id, 'PLAY', 'play', case when change < 0 then own else other end, case when change < 0 then other else own end, abs(change),
    case when change < 0 then balance end, case when change > 0 then balance end
  from (
    select id, change, coalesce('player:' || player_id || ':cash', 'house:gateway:m_paytm') as own, 'house:' || house as other,
      case when player_id is not null then sum(change) over (partition by player_id order by id) end as balance
    from numbered) as running order by id;
  update wallets set cash = moved from (select player_id, sum(change) as moved from moves group by 1) as sums
  where wallets.player_id = sums.player_id;

  insert into settled_wagers (position, player_id, brand_id, currency, money_mode, product, game, reference, revision,
    staked, risked, qualifying, odds_hundredths, result, commission, is_void, placed_at, settled_at)
  select row_number() over (order by at), player_id, 'aurora', 'PLAY', 'play', product, game, reference, 0,
    staked, staked, staked, 200, result, commission, false, placed_at, at
  from wagers order by at;
  insert into notifications (player_id, toast, is_read, created_at)
  select player_id, '{"status": "info", "title": "Market settled", "message": "East v West, Match Odds"}', true, at
  from wagers where product <> 'casino' order by at;`;

const dayOf = (time: string): string => `(${time} at time zone 'UTC')::date`;

/** What a server that had been running all along would have added up by now. Its jobs would take minutes to catch up, but for the reports'. */
const TOTALS = `
  delete from risk_progress;
  insert into wager_cursors
  select unnest(array['bonuses', 'referrals', 'protection review']), count(*) from wagers
  on conflict (consumer) do update set position = excluded.position;
  insert into daily_payments select ${dayOf('decided_at')}, brand_id, kind, sum(amount) from payment_requests group by 1, 2, 3;
  insert into daily_profits
  select player_id, ${dayOf('at')}, sport_id, 'match_odds', max(at), count(*), sum(stake), sum(result), sum(commission) from bets
  group by 1, 2, 3 order by 2;`;

/** One transaction that fills a new installation. */
export const historyOf = (postings: number): string =>
  [
    `set work_mem = '256MB'; set temp_buffers = '512MB'; set jit = off;`,
    playMaking(postings),
    LEDGER,
    TOTALS,
  ].join('\n');
