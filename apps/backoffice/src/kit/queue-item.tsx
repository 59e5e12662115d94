import { Button, Notice } from '@pavilion/ui-kit';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useGet } from './calls';
import { inWords } from './format';
import { Loaded } from './layout';
import styles from './queue.module.css';
import type { DataOf, GetArgs, PathGiving } from './route-types';
import { useStaff } from './staff';

const POLL_MS = 10_000;

export type ItemPath = PathGiving<{ id: number }>;

interface Ending {
  status: string;
  by: string | null;
}

export interface ItemView<Path extends ItemPath> {
  /** The route of one item, by its `:id`. */
  itemPath: Path;
  /** How the item ended. Null while it waits. */
  ending: (item: DataOf<'GET', Path>) => Ending | null;
  children: (item: DataOf<'GET', Path>) => ReactNode;
}

function EndingNotice({ status, by, onNext }: Ending & { onNext?: () => void }): ReactElement {
  const isMine = by === useStaff().username;
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The button that had the focus has gone.
    if (document.activeElement === document.body) notice.current?.focus();
  }, []);
  const next = onNext && (
    <Button variant="secondary" size="sm" onClick={onNext}>
      Open the next
    </Button>
  );
  return (
    <div ref={notice} tabIndex={-1} className={styles.ending}>
      <Notice
        tone={isMine ? 'positive' : 'warning'}
        title={inWords(status) + (by ? ` by ${isMine ? 'you' : by}` : '')}
        action={next}
      />
    </div>
  );
}

interface QueueItemProps<Path extends ItemPath> extends ItemView<Path> {
  id: number;
  /** Undefined while the list loads. */
  listedIds: readonly number[] | undefined;
  onOpen: (id: number) => void;
}

/** A queue's open item, which says what became of it when it ends or leaves the list. */
export function QueueItem<Path extends ItemPath>(props: QueueItemProps<Path>): ReactElement {
  const { id, itemPath, ending, listedIds, onOpen, children } = props;
  const query = useGet(itemPath, { params: { id } } as unknown as GetArgs<Path>, { pollMs: POLL_MS });
  const ended = query.data && ending(query.data);
  const [statusAtFirst, setStatusAtFirst] = useState<string | null>();
  if (query.data && statusAtFirst === undefined) setStatusAtFirst(ended?.status ?? null);

  const index = listedIds?.indexOf(id) ?? -1;
  const [place, setPlace] = useState(0);
  if (index >= 0 && index !== place) setPlace(index);
  const others = listedIds?.filter((each) => each !== id) ?? [];
  const nextId = others[place] ?? others[0];

  const hasLeft = listedIds !== undefined && index < 0;
  const refetch = useEffectEvent(query.refetch);
  useEffect(() => {
    if (hasLeft) refetch();
  }, [hasLeft]);

  return (
    <>
      {ended && (hasLeft || ended.status !== statusAtFirst) && (
        <EndingNotice {...ended} onNext={nextId === undefined ? undefined : () => onOpen(nextId)} />
      )}
      <Loaded query={query}>{children}</Loaded>
    </>
  );
}
