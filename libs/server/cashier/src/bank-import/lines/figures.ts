import { exactFromDecimal } from '@pavilion/money/payments';
import { LOST } from '../layout/spelling';
import { withoutCurrency } from './currencies';

export type DecimalMark = '.' | ',';

export interface Figure {
  /** Without its sign, on the scale of an ExactSum. */
  readonly size: bigint;
  readonly sign?: '+' | '-';
  /** From a `Cr` or `Dr` beside the digits. */
  readonly side?: 'in' | 'out';
}

const MAX_FIGURE_LENGTH = 70;
const SIDE = /^[([]?(cr|dr|db|credit|debit)\.?[)\]]?|[([]?(cr?|dr?|db|credit|debit)\.?[)\]]?$/i;
const SIGNED_DIGITS = /^([-+(]{0,2})([\d.,]*\d[.,]?)([-+)]?)$/;
const GROUPED = /^\d{1,3}(?:_\d{2,3})*_\d{3}$/;

const other = (mark: string): DecimalMark => (mark === '.' ? ',' : '.');

function partsOf(cell: string): (Omit<Figure, 'size'> & { digits: string }) | null {
  if (cell.length > MAX_FIGURE_LENGTH || !/\d/.test(cell)) return null;
  const text = withoutCurrency(cell)
    .replaceAll(LOST, '')
    .replace(/[−\p{Pd}]/gu, '-')
    .replace(/(?<=\d)[\s'’](?=\d{2,3}(?!\d))|(?<!\d)\s|\s(?!\d)|\/[-=]$/g, '');
  const [, before, after = before] = SIDE.exec(text) ?? [];
  const [, opening = '', digits, closing = ''] = SIGNED_DIGITS.exec(text.replace(SIDE, '')) ?? [];
  if (digits === undefined) return null;
  const signs = opening + closing;
  return {
    digits,
    sign: /[-(]/.test(signs) ? '-' : signs.includes('+') ? '+' : undefined,
    side: after === undefined ? undefined : /^c/i.test(after) ? 'in' : 'out',
  };
}

export const isBlank = (cell: string): boolean =>
  cell === '' || /^(\p{Sc}?[-–—\ufffd\s]+\p{Sc}?|n\/?a|null|nil)$/iu.test(cell);

export const isFigure = (cell: string): boolean => typeof readFigure(cell, '.') === 'object';

export const isDate = (cell: string): boolean =>
  /^(?:\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{1,2}[-/ ]?\p{L}{3,9}\.?[-/ ,]*\d{2,4}|\p{L}{3,9} \d{1,2},? \d{4}|20\d\d[01]\d[0-3]\d)(?![\d.])/u.test(
    cell,
  );

/** The decimal mark that a figure shows by itself. `1,000` shows none. */
function markShownBy(digits: string): DecimalMark | null {
  const marks = digits.replace(/\d/g, '');
  const last = marks.at(-1) as DecimalMark | undefined;
  if (!last || /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return null;
  return marks.slice(0, -1).includes(last) ? other(last) : last;
}

export const markOfCell = (cell: string): DecimalMark | null => markShownBy(partsOf(cell)?.digits ?? '');

/** Reads `₹1,00,000.50 (Cr)`, `1 000,50`, `(20.00)` and the like. `fileMark` settles only what a figure leaves open. */
export function readFigure(cell: string, fileMark: DecimalMark | null): Figure | 'ambiguous' | 'unreadable' {
  const parts = partsOf(cell);
  if (!parts) return 'unreadable';
  const { digits, ...signs } = parts;
  const mark = markShownBy(digits) ?? fileMark ?? (/[.,]/.test(digits) ? null : '.');
  if (!mark) return 'ambiguous';

  const [whole = '', fraction = '', beyond] = digits.replaceAll(other(mark), '_').split(mark);
  if (beyond !== undefined || (whole.includes('_') && !GROUPED.test(whole))) return 'unreadable';
  const size = exactFromDecimal(`${whole.replaceAll('_', '') || '0'}.${fraction || '0'}`);
  return size === null ? 'unreadable' : { size, ...signs };
}
