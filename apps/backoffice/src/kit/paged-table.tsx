import { Card, type Column, DataTable, EmptyState, Pager } from '@pavilion/ui-kit';
import { type ComponentProps, type Key, type ReactElement, type ReactNode } from 'react';
import type { Paged } from './calls';
import { LoadFailure } from './layout';
import styles from './layout.module.css';
import { emptyOf, ListTools } from './list-tools';

export function PageTurner({ paged, caption }: { paged: Paged<unknown>; caption: string }): ReactNode {
  const { page, onPrevious, onNext } = paged;
  if (!onPrevious && !onNext) return null;
  return (
    <div className={styles.pager}>
      <Pager
        label={`Pages of ${caption}`}
        previousLabel="Previous"
        nextLabel="Next"
        status={`Page ${page}`}
        onPrevious={onPrevious}
        onNext={onNext}
      />
    </div>
  );
}

interface PagedTableProps<Row> {
  paged: Paged<Row>;
  caption: string;
  columns: readonly Column<Row>[];
  rowKey: (row: Row) => Key;
  empty?: ComponentProps<typeof EmptyState>;
  /** A heading on the card, with something beside it. */
  title?: ReactNode;
  action?: ReactNode;
}

export function PagedTable<Row>({
  paged,
  title,
  action,
  empty,
  ...table
}: PagedTableProps<Row>): ReactElement {
  return (
    <Card flush title={title} action={action}>
      {paged.tools && (
        <div className={styles.tools}>
          <ListTools paged={paged} caption={table.caption} />
        </div>
      )}
      {paged.error && !paged.data ? (
        <LoadFailure query={paged} />
      ) : (
        <DataTable
          {...table}
          rows={paged.data ?? []}
          loading={!paged.data}
          empty={empty && <EmptyState {...emptyOf(paged, empty)} />}
        />
      )}
      <PageTurner paged={paged} caption={table.caption} />
    </Card>
  );
}
