import type { Row } from '../files/rows';
import type { Cell, CellsOf } from './columns';
import { currenciesIn, withoutCurrency } from './currencies';
import { type DecimalMark, type Figure, isBlank, readFigure } from './figures';
import type { BankLine, Evidence } from './line';
import { plainSide } from './words';

const MAX_TOKEN_DECIMALS = 18;

type Money = Pick<
  BankLine,
  'amount' | 'isNegative' | 'fee' | 'balance' | 'evidence' | 'problem' | 'currencies'
>;

function evidenceOf(cell: Cell, { sign, side }: Figure): Evidence[] {
  const inFigure = [side, sign && (sign === '-' ? ('out' as const) : ('in' as const))];
  if (cell.role === 'debit')
    return [{ side: 'out', source: 'column', says: 'it is in the column of money out' }];
  if (inFigure.includes('out')) return [{ side: 'out', source: 'figure', says: cell.says() }];
  if (cell.role === 'credit')
    return [{ side: 'in', source: 'column', says: 'it is in the column of money in' }];
  return inFigure.includes('in') ? [{ side: 'in', source: 'figure', says: cell.says() }] : [];
}

/** A row's figures, and what they alone say of its direction and currency. */
export function readMoney(row: Row, cellsOf: CellsOf, mark: DecimalMark | null): Money {
  function figureOf(cell: Cell | undefined): Figure | undefined {
    const figure = cell && readFigure(cell.value, mark);
    return typeof figure === 'object' ? figure : undefined;
  }

  let problem: string | undefined;
  const sums: { cell: Cell; figure: Figure }[] = [];
  const filled = cellsOf(row, 'credit', 'debit', 'amount').filter(
    ({ value }) => !isBlank(withoutCurrency(value).trim()),
  );
  for (const cell of filled) {
    const figure = readFigure(cell.value, mark);
    if (figure === 'ambiguous') problem = `"${cell.value}" can be read in two ways. Choose the decimal mark.`;
    else if (figure === 'unreadable') problem = `"${cell.value.slice(0, 60)}" is not an amount.`;
    else if (figure.size > 0n) sums.push({ cell, figure });
  }
  const fee = cellsOf(row, 'fee').reduce((total, cell) => total + (figureOf(cell)?.size ?? 0n), 0n);
  const credit = sums.find(({ cell }) => cell.role === 'credit');
  // A gateway credits what was paid less its fee.
  const gross = sums.find(
    ({ cell, figure }) => cell.role === 'amount' && fee > 0n && figure.size - fee === credit?.figure.size,
  );
  const main = gross ?? credit ?? sums[0];
  let amount = main?.figure.size ?? (filled.length > 0 && !problem ? 0n : null);

  const [decimals] = cellsOf(row, 'decimals');
  if (decimals && amount) {
    const places = /^\d+$/.test(decimals.value) ? Number(decimals.value) : Infinity;
    if (places <= MAX_TOKEN_DECIMALS) amount /= 10n ** BigInt(places);
    else problem = `The amount cannot be worked out, as ${decimals.says()}.`;
  }

  const [balanceCell] = cellsOf(row, 'balance');
  const balance = figureOf(balanceCell);
  const isOverdrawn =
    balance?.sign === '-' ||
    balance?.side === 'out' ||
    cellsOf(row, 'balanceSign').some(({ value }) => plainSide(value) === 'out');
  const namedBy = (cell: Cell | undefined): string[] =>
    cell ? [cell.value, cell.heading].flatMap(currenciesIn) : [];
  const ofSum = [...namedBy(gross?.cell), ...namedBy((credit ?? main)?.cell)];
  const ofOthers = (): string[] =>
    cellsOf(row, 'balance', 'debit').flatMap((cell) =>
      isBlank(cell.value) ? currenciesIn(cell.heading) : namedBy(cell),
    );
  return {
    amount,
    isNegative: sums.some(({ cell, figure }) => cell.role === 'amount' && figure.sign === '-'),
    fee,
    balance: balance ? balance.size * (isOverdrawn ? -1n : 1n) : null,
    evidence: sums.flatMap(({ cell, figure }) => evidenceOf(cell, figure)),
    problem,
    currencies: [...new Set(ofSum.length > 0 ? ofSum : ofOthers())],
  };
}
