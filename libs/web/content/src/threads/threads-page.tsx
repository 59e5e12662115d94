import { usePager } from '@pavilion/api-client';
import { labelKey, PageTurner, useFormat } from '@pavilion/app-kit';
import { excerptOf } from '@pavilion/contract/support';
import { useRealtimeEvent } from '@pavilion/realtime';
import { buttonClass, Card, EmptyState, PageHeading } from '@pavilion/ui-kit';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { threadsQuery } from './endpoints';
import { NotLoaded } from './not-loaded';
import { ThreadStatus } from './thread-status';
import styles from './threads.module.css';

export function ThreadsPage(): ReactNode {
  const { t } = useTranslation('content');
  const format = useFormat();
  const pager = usePager('threads');
  const threads = threadsQuery.useQuery({ query: { cursor: pager.cursor } });
  useRealtimeEvent('notified', () => void threads.refetch());
  const page = threads.currentData;
  const write = (
    <Link to="/contactus" className={buttonClass({ variant: 'secondary' })}>
      {t('threads.new')}
    </Link>
  );

  return (
    <div className={styles.page}>
      <PageHeading
        title={t(labelKey('content', 'messages'))}
        actions={Boolean(page?.items.length) && write}
      />
      {!page && <NotLoaded query={threads} />}
      {page && (
        <Card flush>
          {page.items.length === 0 ? (
            <EmptyState
              icon={<MessagesSquare />}
              title={t('threads.empty.title')}
              description={t('threads.empty.text')}
              action={write}
            />
          ) : (
            <ul className={styles.list}>
              {page.items.map((thread) => (
                <li key={thread.id}>
                  <Link to={`/messages/${thread.id}`} className={styles.thread}>
                    <strong>{t(`contact.topics.${thread.topic}`)}</strong>
                    <ThreadStatus thread={thread} />
                    <p>{excerptOf(thread.message)}</p>
                    <small>
                      {t('threads.reference', { id: thread.id })} · {format.dateTime(thread.lastMessageAt)}
                    </small>
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </Card>
      )}
      <PageTurner scrollsToTop {...pager.turns(page?.nextCursor)} />
    </div>
  );
}
