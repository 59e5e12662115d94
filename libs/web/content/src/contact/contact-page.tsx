import { labelKey, useIsProviderMode } from '@pavilion/app-kit';
import { Card, CommitButton, EmptyState } from '@pavilion/ui-kit';
import { BookOpenText, HeartHandshake, LifeBuoy, Mail, MailCheck, MessageCircle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Masthead } from '../masthead';
import styles from './contact.module.css';
import { ContactForm, type Receipt } from './contact-form';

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
  return (
    <>
      <Masthead
        icon={MessageCircle}
        title={t(labelKey('content', 'contactus'))}
        lead={t(hasForm || email ? 'contact.lead' : 'contact.leadWithoutForm')}
      />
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
          {SHORTCUTS.map(([id, Icon]) => (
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
