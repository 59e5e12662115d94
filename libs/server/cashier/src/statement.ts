import { DAY_MS, MINUTE_MS } from '@pavilion/contract';
import { type AccountStatement, STATEMENT_PAGE_SIZE, type StatementPeriod } from '@pavilion/contract/cashier';
import { type Db, everyPage, mapPage, type PageRequest } from '@pavilion/database';
import { csvFile, type FileReply } from '@pavilion/http';
import { statementPage, type StatementQuery } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';

/** Swedish writes a moment as `2030-06-01 17:30:00`, which sorts and which spreadsheets read. */
const localClock = (timeZone: string): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });

/** The first moment in a zone that is on this day or later. A search, because some days have no midnight. */
function startOfDay(dayMs: number, timeZone: string): Date {
  const clock = localClock(timeZone);
  const hasBegun = (ms: number): boolean => Date.parse(`${clock.format(ms).slice(0, 10)}T00:00Z`) >= dayMs;
  let [low, high] = [(dayMs - DAY_MS) / MINUTE_MS, (dayMs + DAY_MS) / MINUTE_MS];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (hasBegun(middle * MINUTE_MS)) high = middle;
    else low = middle + 1;
  }
  return new Date(low * MINUTE_MS);
}

function boundsOf({ from, to, timeZone }: StatementPeriod): Pick<StatementQuery, 'from' | 'until'> {
  if (from && to && from > to) throw new AppError('DATE_RANGE_INVALID');
  return {
    from: from ? startOfDay(Date.parse(from), timeZone) : undefined,
    until: to ? startOfDay(Date.parse(to) + DAY_MS, timeZone) : undefined,
  };
}

/** Checks the period at once, and gives what reads a page of it. */
export function statementOf(
  db: Db,
  playerId: number,
  period: StatementPeriod,
): (page: PageRequest) => Promise<AccountStatement> {
  const bounds = boundsOf(period);
  return async ({ cursor, limit = STATEMENT_PAGE_SIZE }) => {
    const page = await statementPage(db, playerId, { ...bounds, cursor, limit });
    const items = page.items.map(({ kind, comment, ...line }) => ({
      ...line,
      transactionType: kind,
      comments: comment,
    }));
    return { ...page, items };
  };
}

/** Read page by page as it is sent, so that its length costs no memory. */
export function statementCsv(db: Db, playerId: number, period: StatementPeriod): FileReply {
  const read = statementOf(db, playerId, period);
  const clock = localClock(period.timeZone);
  const rows = everyPage(async (page) =>
    mapPage(await read(page), ({ id, createdAt, transactionType, comments, amount, balance }) => [
      id,
      clock.format(new Date(createdAt)),
      transactionType,
      comments,
      amount,
      balance,
    ]),
  );
  const name = ['statement', period.from, period.to].filter(Boolean).join('_');
  return csvFile(
    `${name}.csv`,
    ['Id', `Date (${period.timeZone})`, 'Type', 'Comments', 'Amount', 'Balance'],
    rows,
  );
}
