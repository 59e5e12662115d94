import { clsx } from 'clsx';
import type { Key, ReactElement, ReactNode } from 'react';
import { Skeleton } from '../feedback/skeleton';
import styles from './data-table.module.css';

const LOADING_ROWS = 5;

export interface Column<Row> {
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  /** `end` for figures. */
  align?: 'start' | 'end';
  /** Heads the row's card on a phone. */
  primary?: boolean;
  /** Keeps the header for screen readers only, as over a column of buttons. */
  hideHeader?: boolean;
}

export interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  caption: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  /** With no rows yet, shows their skeleton. */
  loading?: boolean;
  /** Shown in place of a table without rows. */
  empty?: ReactNode;
  className?: string;
}

/** A table that becomes a list of cards where it has under 640 pixels. Put a `Pager` below it. */
export function DataTable<Row>({
  caption,
  columns,
  rows,
  rowKey,
  loading,
  empty,
  className,
}: DataTableProps<Row>): ReactElement {
  if (rows.length === 0 && !loading && empty) return <>{empty}</>;
  const renderRow = (key: Key, content: (column: Column<Row>) => ReactNode): ReactElement => (
    <tr key={key}>
      {columns.map((column, index) => (
        <td
          key={index}
          className={clsx(column.align === 'end' && styles.end, column.primary && styles.primary)}
        >
          {!column.hideHeader && <span className={styles.name}>{column.header}</span>}
          <div className={styles.value}>{content(column)}</div>
        </td>
      ))}
    </tr>
  );
  return (
    <div className={clsx(styles.frame, className)}>
      <table className={styles.table} aria-busy={loading}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, align, hideHeader }, index) => (
              <th key={index} scope="col" className={clsx(align === 'end' && styles.end)}>
                <span className={clsx(hideHeader && 'visually-hidden')}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {loading && rows.length === 0
            ? Array.from({ length: LOADING_ROWS }, (_, index) => renderRow(index, () => <Skeleton />))
            : rows.map((row) => renderRow(rowKey(row), (column) => column.cell(row)))}
        </tbody>
      </table>
    </div>
  );
}
