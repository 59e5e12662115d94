import { labelKey, useIsProviderMode } from '@pavilion/app-kit';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Card, CommitButton, EmptyState, PageHeading } from '@pavilion/ui-kit';
import {
  BookOpenText,
  HeartHandshake,
  LifeBuoy,
  Mail,
  MailCheck,
  MessageCircle,
  MessagesSquare,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Masthead } from '../masthead';
import { useAbout } from './attachment';
import styles from './contact.module.css';
import { ContactForm, type Receipt } from './contact-form';

const OWN_MESSAGES = ['messages', MessagesSquare] as const;
const SHORTCUTS = [
  ['help', LifeBuoy],
  ['gamesrule', BookOpenText],
  ['responsiblegame', HeartHandshake],
] as const;

// The form that had the focus is gone, so the confirmation takes it and is read out.
const takeFocus = (element: HTMLElement | null): void => element?.focus();

function Message(): ReactNode {
  const { t } = useTranslation('content');
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  if (!receipt) return <ContactForm onSent={setReceipt} />;
  return (
    <div ref={takeFocus} tabIndex={-1} role="status" className={styles.sent}>
      <EmptyState
        icon={<MailCheck />}
        title={t('contact.sent.title')}
        description={t('contact.sent.text', { ...receipt })}
        action={
          <CommitButton variant="secondary" onClick={() => setReceipt(null)}>
            {t('contact.sent.again')}
          </CommitButton>
        }
      />
    </div>
  );
}

/** The form that reaches staff. Another provider has no route for it, which leaves the brand's email address. */
export function ContactPage({ email }: { email?: string }): ReactNode {
  const { t } = useTranslation('content');
  const hasForm = !useIsProviderMode();
  const isPlayer = useAppSelector(selectIsSignedIn);
  const title = t(labelKey('content', 'contactus'));
  // Someone who came from a bet needs no welcome, and on a phone it would push the form out of view.
  const isAsking = useAbout() && hasForm;
  const shortcuts = [...(hasForm && isPlayer ? [OWN_MESSAGES] : []), ...SHORTCUTS];
  return (
    <>
      {isAsking ? (
        <PageHeading title={title} className={styles.heading} />
      ) : (
        <Masthead
          icon={MessageCircle}
          title={title}
          lead={t(hasForm || email ? 'contact.lead' : 'contact.leadWithoutForm')}
        />
      )}
      <div className={hasForm ? styles.columns : undefined}>
        {hasForm && (
          <Card>
            <Message />
          </Card>
        )}
        <nav className={styles.shortcuts} aria-label={t('contact.shortcuts.label')}>
          {email && (
            <a href={`mailto:${email}`} className={styles.shortcut}>
              <Mail aria-hidden />
              <strong>{t('contact.byEmail')}</strong> <span>{email}</span>
            </a>
          )}
          {shortcuts.map(([id, Icon]) => (
            <Link key={id} to={`/${id}`} className={styles.shortcut}>
              <Icon aria-hidden />
              <strong>{t(labelKey('content', id))}</strong> <span>{t(`contact.shortcuts.${id}`)}</span>
            </Link>
          ))}
        </nav>
      </div>
    </>
  );
}
