import { Segmented } from '@pavilion/ui-kit';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { inWords, Muted, optionsOf, Page, Queue, useBrandFilter, useChoice, usePaged, When } from '../../kit';
import { MessageReview } from './message-review';

const STATUSES = ['open', 'closed'] as const;
const POLL_MS = 15_000;

export function MessagesPage(): ReactElement {
  const filter = useChoice('status', 'open', optionsOf(STATUSES));
  const status = filter.value;
  const query = { brandId: useBrandFilter(), status };
  const messages = usePaged('/admin/contact-messages', { query }, { pollMs: POLL_MS });
  return (
    <Page
      title="Messages"
      description="What players and visitors have sent through the contact form."
      actions={<Segmented label="Status" {...filter} />}
    >
      <Queue
        paged={messages}
        caption="Messages"
        empty={{
          icon: <MailCheck />,
          title: `No ${status} messages`,
          description: 'New ones appear here by themselves.',
        }}
        summary={({ name, topic, brandId, sentAt }) => ({
          title: name,
          aside: <Muted>{inWords(topic)}</Muted>,
          brandId,
          detail: <When at={sentAt} />,
        })}
        itemPath="/admin/contact-messages/:id"
        ending={({ closed }) => closed && { status: 'closed', by: closed.by }}
      >
        {(message) => <MessageReview message={message} />}
      </Queue>
    </Page>
  );
}
