import { DAY_MS, endOfDay, startOfDay } from '@pavilion/contract';
import { type Balances, type BalancesQuery, MOVEMENT_GROUPS, MOVEMENTS } from '@pavilion/contract/reports';
import { rowsOf, unnest } from '@pavilion/database';
import type { CsvRow } from '@pavilion/http';
import { type Amount, amountToNumber, subtract, sum } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import type { Book } from './books';
import { todayIn } from './days';
import type { Current } from './totals/current';

const START_OF_TIME = Date.UTC(1800, 0);
const END_OF_TIME = Date.UTC(4000, 0);

/** A run of rows of `cash_totals`, in the period or after it. */
interface Run {
  readonly brandId: string;
  readonly side: 'within' | 'after';
  readonly minutes: 15 | 1440;
  readonly from: number;
  readonly until: number;
}

/** The whole UTC days between two moments, and the quarters of an hour at either end. */
function runsBetween(from: number, until: number): Pick<Run, 'minutes' | 'from' | 'until'>[] {
  const [first, last] = [Math.ceil(from / DAY_MS) * DAY_MS, Math.floor(until / DAY_MS) * DAY_MS];
  if (first >= last) return [{ minutes: 15, from, until }];
  return [
    { minutes: 15, from, until: first },
    { minutes: 1440, from: first, until: last },
    { minutes: 15, from: last, until },
  ];
}

interface Term {
  side: Run['side'] | 'ever';
  kind: string;
  amount: Amount;
}

function termsOf({ db, brandIds, fresh }: Current, runs: readonly Run[]): Promise<Term[]> {
  const given = unnest(runs, {
    brand_id: ['text', ({ brandId }) => brandId],
    side: ['text', ({ side }) => side],
    minutes: ['int', ({ minutes }) => minutes],
    since: ['timestamptz', ({ from }) => new Date(from)],
    until: ['timestamptz', ({ until }) => new Date(until)],
  });
  return rowsOf(
    db,
    sql<Term>`
      with runs as (select * from ${given}), fresh as materialized (select * from ${fresh.moves} as move where part = 'cash')
      select side, kind, sum(amount)::bigint as amount from (
        select side, kind, amount from runs, lateral (
          select kind, amount from cash_totals
          where brand_id = runs.brand_id and minutes = runs.minutes and starts_at >= since and starts_at < until offset 0) as stored
        union all select side, kind, change from runs join fresh using (brand_id) where at >= since and at < until
        union all select 'ever', kind, amount from ledger_totals where brand_id = any(${brandIds}::text[]) and part = 'cash'
        union all select 'ever', kind, change from fresh
      ) as terms group by 1, 2`,
  );
}

function movementsOf(terms: readonly Term[]): Balances['movements'] {
  const unnamed = terms
    .map(({ kind }) => kind)
    .filter((kind) => !MOVEMENTS.some((named) => named.kind === kind));
  const all = [
    ...MOVEMENTS,
    ...unnamed.sort().map((kind) => ({ kind, name: kind, group: 'other' as const })),
  ];
  return all.flatMap((movement) => {
    const term = terms.find(({ kind }) => kind === movement.kind);
    return term ? [{ ...movement, amount: amountToNumber(term.amount) }] : [];
  });
}

/** Works back from the ledger's present total, so that the length of the history before the period costs nothing. */
export async function balancesOf(
  current: Current,
  { currency, moneyMode }: Book,
  query: BalancesQuery,
): Promise<Balances> {
  const brands = current.cursors.map(({ brandId, timeZone }) => ({
    brandId,
    timeZone: query.timeZone ?? timeZone,
  }));
  const {
    from = null,
    to = todayIn(
      brands.map(({ timeZone }) => timeZone),
      current.now,
    ),
  } = query;
  if (from && from > to) throw new AppError('INVALID_REQUEST', { cause: 'the last day is before the first' });
  const periods = brands.map(({ brandId, timeZone }) => ({
    brandId,
    start: from ? startOfDay(from, timeZone).getTime() : START_OF_TIME,
    end: endOfDay(to, timeZone).getTime(),
  }));
  const terms = await termsOf(
    current,
    periods.flatMap(({ brandId, start, end }) => [
      ...runsBetween(start, end).map((run) => ({ ...run, brandId, side: 'within' as const })),
      ...runsBetween(end, END_OF_TIME).map((run) => ({ ...run, brandId, side: 'after' as const })),
    ]),
  );
  const on = (side: Term['side']): Term[] => terms.filter((term) => term.side === side);
  const totalOn = (side: Term['side']): Amount => sum(on(side).map(({ amount }) => amount));
  const closing = subtract(totalOn('ever'), totalOn('after'));
  return {
    currency,
    moneyMode,
    from,
    to,
    brands,
    asOf: new Date(current.now).toISOString(),
    isOver: periods.every(({ end }) => end <= current.now),
    opening: amountToNumber(subtract(closing, totalOn('within'))),
    movements: movementsOf(on('within')),
    closing: amountToNumber(closing),
  };
}

export const BALANCES_HEADER = [
  'Part',
  'Line',
  'Amount',
  'Currency',
  'Money',
  'Brands',
  'From',
  'To',
  'Time zone',
  'Worked out (UTC)',
];

/** Each row says what it is of, so that several statements can be pasted into one sheet. */
export function balanceRowsOf(balances: Balances): CsvRow[] {
  const { currency, moneyMode, brands, from, to, asOf, opening, movements, closing } = balances;
  const zones = [...new Set(brands.map(({ timeZone }) => timeZone))].join(' ');
  const about = [
    currency,
    moneyMode,
    brands.map(({ brandId }) => brandId).join(' '),
    from,
    to,
    zones,
    new Date(asOf),
  ];
  return [
    ['Opening', 'Players’ cash at the start', opening],
    ...movements.map(({ group, name, amount }) => [MOVEMENT_GROUPS[group].name, name, amount]),
    ['Closing', 'Players’ cash at the end', closing],
  ].map((line) => [...line, ...about]);
}
