import type { Thread } from '@pavilion/contract/support';
import { Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { BrandTag, Closing, Facts, inWords, LOCALE, PlayerLink, Review, Stack, usePost } from '../../kit';
import { MailTrouble } from './mail-trouble';
import { MessageList } from './message-list';
import { ReplyForm } from './reply-form';
import { SubjectCard } from './subject-card';

const languages = new Intl.DisplayNames(LOCALE, { type: 'language' });

export function ThreadReview({ thread }: { thread: Thread }): ReactElement {
  const { id, name, email, playerId, brandId, subject, closed, messages } = thread;
  const close = usePost('/admin/contact-messages/:id/close');
  const conversation = (
    <Card title={inWords(thread.topic)} description={`Reference ${id}, in ${languages.of(thread.language)}`}>
      <Stack>
        <MessageList thread={thread} />
        <MailTrouble thread={thread} />
        <ReplyForm thread={thread} />
      </Stack>
    </Card>
  );
  const closing = (
    <Closing
      closed={closed}
      label="Close message"
      reason={{
        label: 'Note',
        hint: 'Optional, and only for staff.',
        common: ['Needs no answer', 'Passed to finance', 'Passed to compliance', 'Spam'],
      }}
      done="Message closed"
      run={(reason) =>
        close({ params: { id }, body: { reason: reason || undefined, afterId: messages.at(-1)?.id } })
      }
    />
  );
  return (
    <Review document={conversation}>
      {subject && <SubjectCard subject={subject} brandId={brandId} />}
      <Card
        title="Sender"
        description={playerId === null && 'The name and the email are only what they typed.'}
      >
        <Facts
          facts={{
            Name: name,
            Email: email,
            Account: playerId === null ? 'Not signed in' : <PlayerLink id={playerId} />,
            Brand: <BrandTag brandId={brandId} />,
          }}
        />
      </Card>
      {closing}
    </Review>
  );
}
