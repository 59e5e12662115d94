import type { BankLayout } from '@pavilion/contract/cashier';
import { commonest, extentOf, type Row } from '../files/rows';
import type { Table } from '../layout/find-table';

/** Gives the reason why a row's cells may not stand under their headings. */
export function shiftFinder(
  { headings, samples, header }: Table,
  { roles }: BankLayout,
): (row: Row) => string | undefined {
  const width = headings.length;
  const usual = commonest(samples.map(({ cells }) => cells.length)).value;
  // Some programs leave out the empty cells at the end of a row. Only there is a short row in order.
  const keepsEmptyEnds = samples.some(
    ({ cells }) => cells.length <= Math.max(width, usual) && cells.at(-1) === '',
  );
  const needed = keepsEmptyEnds ? Math.min(usual, width) : roles.indexOf('balance') + 1;
  const longest = Math.max(usual, header?.cells.length ?? 0);

  return ({ cells, swallowsLines }) => {
    if (swallowsLines) return 'A stray quotation mark joins it to the lines below. Remove the mark.';
    const isLong = extentOf(cells) > width || cells.length > longest;
    if (!isLong && cells.length >= needed) return undefined;
    const cause = isLong
      ? ' A text or an amount probably holds the separator, and needs quotes round it.'
      : '';
    return `Its cells are shifted: it has ${cells.length}, and the table has ${width} columns.${cause}`;
  };
}
