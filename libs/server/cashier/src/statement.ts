import { localTime } from '@pavilion/contract';
import { type AccountStatement, STATEMENT_PAGE_SIZE, type StatementPeriod } from '@pavilion/contract/cashier';
import { type Db, everyPage, mapPage, type PageRequest } from '@pavilion/database';
import { csvFile, type FileReply, periodOf } from '@pavilion/http';
import { statementPage, type StatementQuery } from '@pavilion/ledger';
import { AppError } from '@pavilion/runtime';

function boundsOf({ from, to, timeZone }: StatementPeriod): Pick<StatementQuery, 'from' | 'until'> {
  if (from && to && from > to) throw new AppError('DATE_RANGE_INVALID');
  return periodOf({ from, to }, timeZone);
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
  const rows = everyPage(async (page) =>
    mapPage(await read(page), ({ id, createdAt, transactionType, comments, amount, balance }) => [
      id,
      localTime(new Date(createdAt), period.timeZone),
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
