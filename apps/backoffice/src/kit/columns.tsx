import { Button, type Column } from '@pavilion/ui-kit';
import { BrandTag, Money, type MoneyProps } from './values';

type Look = Omit<MoneyProps, 'value'>;

/** One of a row's amounts. Unless `look` gives one, the currency is the row's own or its brand's. */
export const moneyColumn = <Key extends string>(
  key: Key,
  header: string,
  look?: Look,
): Column<Record<NoInfer<Key>, number> & Look> => ({
  header,
  align: 'end',
  cell: (row) => <Money value={row[key]} currency={row.currency} brandId={row.brandId} {...look} />,
});

export const brandColumn: Column<{ brandId: string }> = {
  header: 'Brand',
  cell: ({ brandId }) => <BrandTag brandId={brandId} />,
};

/** A button on each row, which `nameOf` tells from the others for a screen reader. A row with no name has none. */
export const buttonColumn = <Row,>(
  label: string,
  nameOf: (row: Row) => string | false,
  onPress: (row: Row) => void,
): Column<Row> => ({
  header: label,
  hideHeader: true,
  align: 'end',
  cell(row) {
    const name = nameOf(row);
    return (
      name && (
        <Button variant="secondary" size="sm" aria-label={`${label} ${name}`} onClick={() => onPress(row)}>
          {label}
        </Button>
      )
    );
  },
});
