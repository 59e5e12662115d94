import { DAY_MS } from '@pavilion/contract';
import { type Call, dataOf, getCall } from '@pavilion/stack';
import { DAYS } from './history';
import type { Installation } from './installation';

const PAGE_SIZE = 25;
const QUEUES =
  'affiliates affiliate-statements deposits withdrawals kyc markets/waiting contact-messages alerts';

const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

const STATEMENT = `/getAccountstatement/${daysAgo(29)}/${daysAgo(0)}?limit=${PAGE_SIZE}&timeZone=Asia/Kolkata`;
const OLD_STATEMENT = `/getAccountstatement/${daysAgo(60)}/${daysAgo(45)}?limit=${PAGE_SIZE}&timeZone=Asia/Kolkata`;
const OPEN_BETS = `/bet/history?state=open&limit=${PAGE_SIZE}`;
const SETTLED_BETS = `/bet/history?state=settled&limit=${PAGE_SIZE}`;
/** A midnight in India, so that the period begins inside a UTC day. */
const MONTH_BEGAN = `${daysAgo(30)}T18:30:00Z`;
const NOT_BEGUN = `${daysAgo(-1)}T18:30:00Z`;

/** The calls that each page makes, by the name of its figure. */
export async function pagesOf({ port, player, staff }: Installation): Promise<Record<string, Call[]>> {
  const { items } = await dataOf<{ items: { bet: { gameId?: number } }[] }>(port, getCall(OPEN_BETS, player));
  const asPlayer = (...paths: string[]): Call[] => paths.map((path) => getCall(path, player));
  const asStaff = (...paths: string[]): Call[] => paths.map((path) => getCall(`/admin/${path}`, staff));
  return {
    'Statement, the last 30 days': asPlayer(STATEMENT),
    'Statement, two months back': asPlayer(OLD_STATEMENT),
    '/mybets, open bets with cash out': asPlayer(
      OPEN_BETS,
      '/bet/positions',
      `/bet/matches/${items.find(({ bet }) => bet.gameId)?.bet.gameId}`,
    ),
    '/mybets, settled bets': asPlayer(SETTLED_BETS),
    '/mybets, profit chart': asPlayer('/bet/profit'),
    '/mybets, bets and chart of 30 days': asPlayer(
      `${SETTLED_BETS}&from=${MONTH_BEGAN}`,
      `/bet/profit?from=${MONTH_BEGAN}`,
    ),
    '/mybets, bets and chart of a day without play': asPlayer(
      `${SETTLED_BETS}&from=${NOT_BEGUN}`,
      `/bet/profit?from=${NOT_BEGUN}`,
    ),
    'Dashboard, report of 30 days': asStaff('reports/daily?days=30'),
    [`Dashboard, report of ${DAYS} days`]: asStaff(`reports/daily?days=${DAYS}`),
    'Month end, 30 days': asStaff(`reports/balances?brandId=aurora&from=${daysAgo(30)}&to=${daysAgo(1)}`),
    'Reports, by product, sport, game and method': asStaff(
      ...['revenue?by=product', 'revenue?by=sport', 'revenue?by=game', 'payment-methods'].map(
        (path) => `reports/${path}`,
      ),
    ),
    'Reports, by player': asStaff(`reports/players?limit=${PAGE_SIZE}`),
    'Dashboard, check against the ledger': asStaff('reports/reconciliation'),
    'Dashboard, counts of the queues': asStaff(...QUEUES.split(' ').map((queue) => `${queue}/count`)),
  };
}

/** Throws unless the pages are full, and the figures that come from stored totals are what the raw rows add up to. */
export async function checkAnswers(installation: Installation): Promise<void> {
  const { port, player, limited, staff, numberFrom } = installation;
  async function expectSame(what: string, answered: number | undefined, query: string): Promise<void> {
    const expected = await numberFrom(query);
    if (answered !== expected) throw new Error(`${what} is ${answered}, but the books give ${expected}`);
  }
  const units = (amount: string): string => `select coalesce(sum(${amount}), 0) / 100000.0`;

  for (const path of [STATEMENT, OLD_STATEMENT, OPEN_BETS, SETTLED_BETS]) {
    const { items } = await dataOf<{ items: unknown[] }>(port, getCall(path, player));
    if (items.length !== PAGE_SIZE) throw new Error(`${path} gave ${items.length} lines`);
  }

  const profit = getCall(`/bet/profit?from=${MONTH_BEGAN}`, player);
  const { total } = await dataOf<{ total: { net: number } }>(port, profit);
  await expectSame(
    'The profit',
    total.net,
    `${units('net')} from (
      select player_id, settled_at, result - commission as net from positions
      union all select player_id, settled_at, returns - stake from sportsbook_bets
    ) as results where player_id = 1 and settled_at >= '${MONTH_BEGAN}'`,
  );

  type Limits = { limits: { kind: string; period: string; used: number }[] };
  const { limits } = await dataOf<Limits>(port, getCall('/limits', limited));
  await expectSame(
    "The month's stakes",
    limits.find(({ kind, period }) => kind === 'stake' && period === 'month')?.used,
    `${units('amount')} from (
      select player_id, placed_at, matched as amount from orders union all select player_id, placed_at, stake from sportsbook_bets
      union all select player_id, opened_at, stake from casino_rounds
    ) as stakes where player_id = 2 and placed_at >= date_trunc('month', now(), 'UTC')`,
  );

  type Report = {
    days: [string];
    books: { totals: Record<'revenue' | 'deposits' | 'activePlayers', number> }[];
  };
  const { days, books } = await dataOf<Report>(port, getCall('/admin/reports/daily?days=3', staff));
  const [totals, since] = [books[0]?.totals, `'${days[0]}T00:00+05:30'`];
  const wagers = `from settled_wagers where settled_at >= ${since}`;
  await expectSame('Revenue', totals?.revenue, `${units('commission - result')} ${wagers}`);
  await expectSame(
    'The number of active players',
    totals?.activePlayers,
    `select count(distinct player_id) ${wagers}`,
  );
  await expectSame(
    'The sum of deposits',
    totals?.deposits,
    `${units('amount')} from payment_requests where kind = 'deposit' and decided_at >= ${since}`,
  );

  const { closing } = await dataOf<{ closing: number }>(
    port,
    getCall('/admin/reports/balances?brandId=aurora', staff),
  );
  await expectSame("The statement's closing balance", closing, `${units('cash')} from wallets`);

  type Checked = { checks: { difference: number }[] }[];
  const checked = await dataOf<Checked>(port, getCall('/admin/reports/reconciliation', staff));
  if (checked.some(({ checks }) => checks.some(({ difference }) => difference !== 0)))
    throw new Error(`The dashboard does not agree with the ledger: ${JSON.stringify(checked)}`);
}
