import type { ContactMessage } from '@pavilion/contract/site';
import { buttonClass, Card } from '@pavilion/ui-kit';
import { Check, Reply } from 'lucide-react';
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
  return (
    <Review document={text}>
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
      <Closing
        closed={closed}
        reasonLabel="Note"
        reasonHint="Optional, and only for staff."
        commonReasons={['Answered by email', 'Passed to finance', 'Passed to compliance', 'Spam']}
        choices={[
          {
            label: 'Close message',
            icon: <Check />,
            done: 'Message closed',
            run: (reason) => close({ params: { id }, body: { reason: reason || undefined } }),
          },
        ]}
      />
    </Review>
  );
}
