import type { Thread } from '@pavilion/contract/support';
import { buttonClass, Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { ActionButton, usePost } from '../../kit';

/** Says so when a reply has not reached, or cannot reach, the sender's mailbox. */
export function MailTrouble({ thread: { id, email, canMail, messages } }: { thread: Thread }): ReactNode {
  const mailAgain = usePost('/admin/contact-messages/:id/mail-again');
  if (email === null) return null;
  if (!canMail) {
    const ownMailbox = (
      <a
        className={buttonClass({ variant: 'secondary', size: 'sm' })}
        href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}
      >
        Reply by email
      </a>
    );
    return (
      <Notice tone="warning" title="This server sends no email" action={ownMailbox}>
        A reply here is kept and printed in its terminal, but not mailed. Ask whoever runs it to set SMTP_URL
        and MAIL_FROM, or use your own mailbox.
      </Notice>
    );
  }
  const unsent = messages.filter(({ mail }) => mail?.state === 'failed' || mail?.state === 'printed').length;
  if (unsent === 0) return null;
  const replies = unsent === 1 ? 'A reply was' : `${unsent} replies were`;
  const retry = (
    <ActionButton
      label="Email again"
      size="sm"
      question={`Email ${unsent === 1 ? 'it' : 'them'} to ${email}?`}
      run={() => mailAgain({ params: { id } })}
      done="On its way"
    />
  );
  return <Notice tone="warning" title={`${replies} not emailed`} action={retry} />;
}
