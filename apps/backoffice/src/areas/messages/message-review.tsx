import type { ContactMessage } from '@pavilion/contract/site';
import { buttonClass, Card } from '@pavilion/ui-kit';
import { Reply } from 'lucide-react';
import type { ReactElement } from 'react';
import { BrandTag, Closing, Facts, inWords, LOCALE, PlayerLink, Review, usePost, When } from '../../kit';
import styles from './messages.module.css';

const languages = new Intl.DisplayNames(LOCALE, { type: 'language' });

export function MessageReview({ message }: { message: ContactMessage }): ReactElement {
  const { id, name, email, playerId, closed } = message;
  const close = usePost('/admin/contact-messages/:id/close');
  const reply = (
    <a
      className={buttonClass({ variant: 'secondary', size: 'sm' })}
      href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
    >
      <Reply aria-hidden size={16} />
      Reply by email
    </a>
  );
  const text = (
    <Card title={inWords(message.topic)} action={reply}>
      <p className={styles.text} lang={message.language}>
        {message.message}
      </p>
    </Card>
  );
  const closing = (
    <Closing
      closed={closed}
      label="Close message"
      reason={{
        label: 'Note',
        hint: 'Optional, and only for staff.',
        common: ['Answered by email', 'Passed to finance', 'Passed to compliance', 'Spam'],
      }}
      done="Message closed"
      run={(reason) => close({ params: { id }, body: { reason: reason || undefined } })}
    />
  );
  return (
    <Review document={text} decision={closing}>
      <Card title="Sender" description="The name and the email are only what they typed.">
        <Facts
          facts={{
            Name: name,
            Email: email,
            Account: playerId === null ? 'Not signed in' : <PlayerLink id={playerId} />,
            Brand: <BrandTag brandId={message.brandId} />,
            Language: languages.of(message.language),
            Sent: <When at={message.sentAt} />,
          }}
        />
      </Card>
    </Review>
  );
}
