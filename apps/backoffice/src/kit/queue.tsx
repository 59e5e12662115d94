import { Button, Card, EmptyState } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { type ComponentProps, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { Paged } from './calls';
import { Loaded } from './layout';
import { emptyOf, ListTools } from './list-tools';
import { PageTurner } from './paged-table';
import { type ItemPath, type ItemView, QueueItem } from './queue-item';
import styles from './queue.module.css';
import { api } from './store';
import { BrandTag } from './values';

interface QueueSummary {
  title: ReactNode;
  /** At the title's right: an amount or a status. */
  aside?: ReactNode;
  /** Its tag comes before the detail. */
  brandId?: string;
  detail: ReactNode;
}

interface QueueProps<Row, Path extends ItemPath> extends ItemView<Path> {
  paged: Paged<Row>;
  caption: string;
  summary: (row: Row) => QueueSummary;
  empty: ComponentProps<typeof EmptyState>;
  /** More fields, beside the choice of days. */
  filters?: ReactNode;
}

/** The item that `?id=` names, or else the one that was first when the list arrived. */
function useOpenId({ address, data }: Paged<{ id: number }>): { chosenId?: number; openId?: number } {
  const [search] = useSearchParams();
  const { key } = useLocation();
  const named = { key, address, chosenId: Number(search.get('id')) || undefined };
  const [view, setView] = useState<typeof named & { firstId?: number }>(named);
  if (view.key !== key) setView(named);
  // Another brand, page or search leaves the open item behind.
  else if (view.address !== address) setView({ ...named, chosenId: undefined });
  else if (view.firstId === undefined && data?.[0]) setView({ ...view, firstId: data[0].id });
  return { chosenId: view.chosenId, openId: view.chosenId ?? view.firstId };
}

/** The sidebar has a poll of its own, and would otherwise still count what a colleague has just decided. */
function useCountsInStep({ address, data }: Paged<{ id: number }>): void {
  const dispatch = useDispatch();
  const ids = data?.map(({ id }) => id).join();
  const last = useRef({ address, ids });
  useEffect(() => {
    const isSameList = last.current.address === address && last.current.ids !== undefined;
    if (isSameList && last.current.ids !== ids) dispatch(api.util.invalidateTags(['counts']));
    last.current = { address, ids };
  }, [address, ids, dispatch]);
}

/** A list beside its open item. Only staff open another: none takes the place of one that has left the list. */
export function Queue<Row extends { id: number }, Path extends ItemPath>(
  props: QueueProps<Row, Path>,
): ReactElement {
  const { paged, caption, summary, empty, filters, ...view } = props;
  const [search, setSearch] = useSearchParams();
  const { chosenId, openId } = useOpenId(paged);
  useCountsInStep(paged);

  const item = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (chosenId && !item.current?.contains(document.activeElement))
      item.current?.focus({ preventScroll: true });
  }, [chosenId]);

  function choose(id?: number, replace = false): void {
    const next = new URLSearchParams(search);
    if (id) next.set('id', String(id));
    else next.delete('id');
    setSearch(next, { replace });
  }

  return (
    <>
      <ListTools paged={paged} caption={caption}>
        {filters}
      </ListTools>
      <div className={clsx(styles.queue, chosenId && styles.chosen, openId && styles.split)}>
        <Card flush className={styles.list}>
          <Loaded query={paged}>
            {(rows) =>
              rows.length === 0 ? (
                <EmptyState {...emptyOf(paged, empty)} />
              ) : (
                <ul className={styles.rows} aria-label={caption}>
                  {rows.map((row) => (
                    <QueueRow
                      key={row.id}
                      {...summary(row)}
                      isOpen={row.id === openId}
                      onOpen={() => choose(row.id)}
                    />
                  ))}
                </ul>
              )
            }
          </Loaded>
          <PageTurner paged={paged} caption={caption} />
        </Card>
        {openId !== undefined && (
          // Once staff turn to the item it is in the address, so a reload in mid-decision shows it and not the next.
          <div
            ref={item}
            className={styles.item}
            tabIndex={-1}
            onFocus={() => chosenId ?? choose(openId, true)}
          >
            <Button className={styles.back} variant="ghost" icon={<ArrowLeft />} onClick={() => choose()}>
              Back to the list
            </Button>
            <QueueItem
              key={openId}
              id={openId}
              listedIds={paged.data?.map(({ id }) => id)}
              onOpen={choose}
              {...view}
            />
          </div>
        )}
      </div>
    </>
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

interface ReviewProps {
  document?: ReactNode;
  /** It stays in view on a desktop, however long the facts are. */
  decision?: ReactNode;
  children?: ReactNode;
}

/** The evidence beside the facts and the decision. */
export function Review({ document, decision, children }: ReviewProps): ReactElement {
  return (
    <div className={styles.review}>
      {document && <div className={styles.evidence}>{document}</div>}
      <div className={styles.facts}>
        {children}
        {decision && <div className={styles.decision}>{decision}</div>}
      </div>
    </div>
  );
}
