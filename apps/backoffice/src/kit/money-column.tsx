import type { Column } from '@pavilion/ui-kit';
import { Money, type MoneyProps } from './values';

type Look = Omit<MoneyProps, 'value'>;

/** One of a row's amounts. Unless `look` gives one, the currency is the row's own or its brand's. */
export const moneyColumn = <Key extends string>(
  key: Key,
  header: string,
  look?: Look,
): Column<Record<NoInfer<Key>, number> & Look> => ({
  key,
  header,
  align: 'end',
  cell: (row) => <Money value={row[key]} currency={row.currency} brandId={row.brandId} {...look} />,
});
