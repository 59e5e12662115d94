import type { ReactElement, ReactNode } from 'react';
import styles from './pay-table.module.css';

interface PayTableProps {
  caption: string;
  headers: readonly string[];
  /** The first cell heads its row. */
  rows: readonly (readonly ReactNode[])[];
}

/** A narrow table of figures, which stays a table on a phone. */
export function PayTable({ caption, headers, rows }: PayTableProps): ReactElement {
  return (
    <table className={styles.table}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{head}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
