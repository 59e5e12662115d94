import { excerptOf, THREAD_STATUSES } from '@pavilion/contract/support';
import { Badge, Segmented } from '@pavilion/ui-kit';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { inWords, Muted, optionsOf, Page, Queue, useBrandFilter, useChoice, useList, When } from '../../kit';
import styles from './messages.module.css';
import { ThreadReview } from './thread-review';

const POLL_MS = 15_000;

const EMPTY_NOTES = {
  open: 'New ones appear here by themselves.',
  answered: 'A message waits here after your reply, and is open again if its sender writes back.',
  closed: 'A closed message is open again if its sender writes back.',
};

export function MessagesPage(): ReactElement {
  const filter = useChoice('status', 'open', optionsOf(THREAD_STATUSES));
  const status = filter.value;
  const query = {
    brandId: useBrandFilter(),
    status,
    order: status === 'open' ? 'oldest' : 'newest',
  } as const;
  const threads = useList('/admin/contact-messages', { query }, { pollMs: POLL_MS, dated: 'First sent' });
  return (
    <Page
      title="Messages"
      description="Conversations with players and visitors. The open ones wait for you, oldest first."
      actions={<Segmented label="Status" {...filter} />}
    >
      <Queue
        paged={threads}
        caption="Messages"
        empty={{ icon: <MailCheck />, title: `No ${status} messages`, description: EMPTY_NOTES[status] }}
        summary={({ name, topic, brandId, message, lastMessageAt, hasFailedMail }) => ({
          title: name,
          aside: hasFailedMail ? (
            <Badge tone="negative">Email failed</Badge>
          ) : (
            <Muted>{inWords(topic)}</Muted>
          ),
          brandId,
          detail: (
            <>
              <When at={lastMessageAt} />
              <span className={styles.excerpt}>{excerptOf(message)}</span>
            </>
          ),
        })}
        itemPath="/admin/contact-messages/:id"
        ending={({ status, closed, messages }) =>
          status === 'open' ? null : { status, by: closed?.by ?? messages.at(-1)?.author ?? null }
        }
      >
        {(thread) => <ThreadReview thread={thread} />}
      </Queue>
    </Page>
  );
}
