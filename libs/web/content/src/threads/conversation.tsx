import { useBrand, useFormat } from '@pavilion/app-kit';
import type { OwnThread } from '@pavilion/contract/support';
import { buttonClass, EmptyState, PageHeading } from '@pavilion/ui-kit';
import { MessageCircleOff } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { type Loading, NotLoaded } from './not-loaded';
import { ReplyForm, type Replying } from './reply-form';
import { SubjectCard } from './subject-card';
import { ThreadStatus } from './thread-status';
import styles from './threads.module.css';

function Messages({ messages }: Pick<OwnThread, 'messages'>): ReactNode {
  const { t } = useTranslation('content');
  const format = useFormat();
  const { name } = useBrand();
  const last = useRef<HTMLLIElement>(null);
  useEffect(() => {
    // After the shell has put a new page at its top.
    const frame = requestAnimationFrame(() => last.current?.scrollIntoView({ block: 'nearest' }));
    return () => cancelAnimationFrame(frame);
  }, [messages.length]);
  return (
    <ol className={styles.messages} aria-label={t('threads.conversation')} aria-live="polite">
      {messages.map(({ id, text, sentAt, isFromStaff }, place) => (
        <li
          key={id}
          ref={place === messages.length - 1 ? last : undefined}
          data-own={!isFromStaff || undefined}
        >
          <small>
            <b>{isFromStaff ? name : t('threads.you')}</b> ·{' '}
            <time dateTime={sentAt}>{format.dateTime(sentAt)}</time>
          </small>
          <p dir="auto">{text}</p>
        </li>
      ))}
    </ol>
  );
}

interface ConversationProps {
  query: Loading & { currentData?: OwnThread };
  replying: Replying;
  /** Where the next answer will come, as a key of the texts. */
  answerComes: string;
  /** Above the heading. */
  children?: ReactNode;
}

/** A thread as its sender reads and continues it. */
export function Conversation({ query, replying, answerComes, children }: ConversationProps): ReactNode {
  const { t } = useTranslation('content');
  const thread = query.currentData;
  const code = (query.error as { code?: string } | undefined)?.code;

  function content(): ReactNode {
    if (thread)
      return (
        <>
          {thread.subject && <SubjectCard subject={thread.subject} />}
          <Messages messages={thread.messages} />
          <ReplyForm
            key={thread.id}
            thread={thread}
            hint={t(thread.status === 'closed' ? 'threads.reopens' : answerComes)}
            replying={replying}
          />
        </>
      );
    if (code !== 'NOT_FOUND' && code !== 'INVALID_REQUEST') return <NotLoaded query={query} />;
    return (
      <EmptyState
        icon={<MessageCircleOff />}
        title={t('threads.missing.title')}
        description={t('threads.missing.text')}
        action={
          <Link to="/contactus" className={buttonClass({ variant: 'secondary' })}>
            {t('threads.new')}
          </Link>
        }
      />
    );
  }

  return (
    <div className={styles.page}>
      {children}
      <PageHeading
        title={thread ? t(`contact.topics.${thread.topic}`) : t('threads.conversation')}
        description={
          thread && (
            <>
              {t('threads.reference', { id: thread.id })} <ThreadStatus thread={thread} />
            </>
          )
        }
      />
      {content()}
    </div>
  );
}
