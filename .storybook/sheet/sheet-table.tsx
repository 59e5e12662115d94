import { Card, DataTable } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { Prose } from './prose';
import styles from './sheet.module.css';

interface SheetTableProps {
  caption: string;
  heads: readonly string[];
  /** A string is `Prose`. */
  rows: readonly (readonly ReactNode[])[];
}

export function SheetTable({ caption, heads, rows }: SheetTableProps): ReactElement {
  const columns = heads.map((header, index) => ({
    header,
    primary: index === 0,
    cell({ [index]: content }: readonly ReactNode[]) {
      if (typeof content !== 'string') return content;
      return (
        <p>
          <Prose>{content}</Prose>
        </p>
      );
    },
  }));
  return (
    <Card flush>
      <DataTable
        className={styles.table}
        caption={caption}
        columns={columns}
        rows={rows}
        rowKey={(row) => rows.indexOf(row)}
      />
    </Card>
  );
}
