import { Button, Card, EmptyState } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import {
  type ComponentProps,
  Fragment,
  type ReactElement,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Paged } from './calls';
import { Loaded } from './layout';
import { PageTurner } from './paged-table';
import styles from './queue.module.css';
import { BrandTag } from './values';

interface QueueSummary {
  title: ReactNode;
  /** At the title's right: an amount or a status. */
  aside?: ReactNode;
  /** Its tag comes before the detail. */
  brandId?: string;
  detail: ReactNode;
}

interface QueueProps<Row> {
  paged: Paged<Row>;
  caption: string;
  summary: (row: Row) => QueueSummary;
  empty: ComponentProps<typeof EmptyState>;
  /** The open item. */
  children: (row: Row) => ReactNode;
  /** Shows an item that `?id=` names and the page does not hold. Left out, the first item opens. */
  renderMissing?: (id: number) => ReactNode;
}

/** A list beside its open item, which `?id=` names. When that item leaves the list, the first opens. */
export function Queue<Row extends { id: number }>(props: QueueProps<Row>): ReactElement {
  const { paged, caption, summary, empty, children, renderMissing } = props;
  const [search, setSearch] = useSearchParams();
  const chosenId = Number(search.get('id')) || undefined;
  const rows = paged.data ?? [];
  const chosen = rows.find(({ id }) => id === chosenId);
  const [listedId, setListedId] = useState<number>();
  if (chosen && listedId !== chosenId) setListedId(chosenId);
  // A new arrival must not take the place of the item that someone is about to decide.
  const [restingId, setRestingId] = useState<number>();
  const resting = rows.find(({ id }) => id === restingId) ?? rows[0];
  if (resting && resting.id !== restingId) setRestingId(resting.id);

  const missing = paged.data && chosenId && !chosen && listedId !== chosenId && renderMissing?.(chosenId);
  const open = missing ? undefined : (chosen ?? resting);

  const item = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosenId) item.current?.focus({ preventScroll: true });
  }, [chosenId]);

  function choose(id?: number): void {
    const next = new URLSearchParams(search);
    if (id) next.set('id', String(id));
    else next.delete('id');
    setSearch(next);
  }

  return (
    <div
      className={clsx(styles.queue, (chosen || missing) && styles.chosen, (open || missing) && styles.split)}
    >
      <Card flush className={styles.list}>
        <Loaded query={paged}>
          {() =>
            rows.length === 0 ? (
              <EmptyState {...empty} />
            ) : (
              <ul className={styles.rows} aria-label={caption}>
                {rows.map((row) => (
                  <QueueRow
                    key={row.id}
                    {...summary(row)}
                    isOpen={row === open}
                    onOpen={() => choose(row.id)}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
        <PageTurner paged={paged} caption={caption} />
      </Card>
      {(open || missing) && (
        <div ref={item} className={styles.item} tabIndex={-1}>
          <Button className={styles.back} variant="ghost" icon={<ArrowLeft />} onClick={() => choose()}>
            Back to the list
          </Button>
          <Fragment key={open?.id ?? chosenId}>{open ? children(open) : missing}</Fragment>
        </div>
      )}
    </div>
  );
}

function QueueRow(props: QueueSummary & { isOpen: boolean; onOpen: () => void }): ReactElement {
  const { title, aside, brandId, detail, isOpen, onOpen } = props;
  return (
    <li>
      <button type="button" className={styles.row} aria-current={isOpen} onClick={onOpen}>
        <span className={styles.title}>{title}</span>
        <span className={styles.aside}>{aside}</span>
        <span className={styles.detail}>
          {brandId && <BrandTag brandId={brandId} />}
          {detail}
        </span>
      </button>
    </li>
  );
}

/** The evidence beside the facts and the decision. */
export function Review({ document, children }: { document?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={styles.review}>
      {document && <div className={styles.evidence}>{document}</div>}
      <div className={styles.decision}>{children}</div>
    </div>
  );
}
