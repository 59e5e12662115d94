import type { Thread, ThreadMessage } from '@pavilion/contract/support';
import { Badge } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { formatDateTime, Muted, Row, When } from '../../kit';
import styles from './messages.module.css';

function MailState({ state, failure, nextTryAt }: NonNullable<ThreadMessage['mail']>): ReactElement {
  if (state === 'sent') return <Badge tone="positive">Emailed</Badge>;
  if (state === 'printed') return <Badge tone="warning">Not emailed</Badge>;
  if (!failure) return <Badge tone="info">Emailing</Badge>;
  return (
    <>
      <Badge tone={nextTryAt ? 'warning' : 'negative'}>
        {nextTryAt ? 'Not emailed yet' : 'Email failed'}
      </Badge>
      <Muted>
        {failure}
        {nextTryAt && `. Next try: ${formatDateTime(nextTryAt)}`}
      </Muted>
    </>
  );
}

export function MessageList({ thread }: { thread: Thread }): ReactElement {
  return (
    <ol className={styles.messages} aria-label="Conversation">
      {thread.messages.map(({ id, author, text, sentAt, isRead, mail }) => (
        <li key={id} data-staff={author !== null || undefined}>
          <div className={styles.byline}>
            <b>{author ?? thread.name}</b> <When at={sentAt} />
          </div>
          <p dir="auto">{text}</p>
          {author !== null && (
            <Row>
              {isRead && <Badge tone="positive">Read</Badge>}
              {!isRead && thread.playerId !== null && <Badge>Not read yet</Badge>}
              {mail && <MailState {...mail} />}
            </Row>
          )}
        </li>
      ))}
    </ol>
  );
}
