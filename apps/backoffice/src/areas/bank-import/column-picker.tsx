import { type BankReading, type ColumnRole, SINGLE_ROLES } from '@pavilion/contract/cashier';
import { SelectField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import styles from './bank-import.module.css';

const ROLE_NAMES: Record<ColumnRole, string> = {
  text: 'Text',
  reference: 'Reference',
  date: 'Date',
  credit: 'Money in',
  debit: 'Money out',
  amount: 'Amount',
  direction: 'Says in or out',
  status: 'Status',
  currency: 'Currency or token',
  balance: 'Balance',
  balanceSign: "Balance's Dr/Cr",
  fee: 'Fee',
  from: 'Sent from',
  to: 'Sent to',
  contract: "Token's contract",
  network: 'Network',
  decimals: "Token's decimals",
  ignore: 'Not needed',
};
const OPTIONS = Object.entries(ROLE_NAMES).map(([value, label]) => ({ value, label }));

interface ColumnPickerProps {
  reading: BankReading;
  roles: readonly ColumnRole[];
  onChange: (roles: ColumnRole[]) => void;
}

export function ColumnPicker({ reading, roles, onChange }: ColumnPickerProps): ReactElement {
  const { headings, firstRows } = reading;
  function choose(column: number, role: ColumnRole): void {
    const displaced = (other: ColumnRole): boolean => other === role && SINGLE_ROLES.includes(role);
    onChange(roles.map((other, index) => (index === column ? role : displaced(other) ? 'ignore' : other)));
  }

  return (
    <div className={styles.scroller}>
      <table className={styles.columns}>
        <caption className="visually-hidden">The first rows</caption>
        <thead>
          <tr>
            <th scope="col">Line</th>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                <SelectField
                  label={heading || `Column ${column + 1}`}
                  options={OPTIONS}
                  value={roles[column]}
                  onChange={({ target }) => choose(column, target.value as ColumnRole)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {firstRows.map(({ line, cells }) => (
            <tr key={line}>
              <th scope="row">{line}</th>
              {cells.map((cell, column) => (
                <td key={column} className={roles[column] === 'ignore' ? styles.ignored : undefined}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
