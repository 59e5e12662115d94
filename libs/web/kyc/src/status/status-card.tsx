import { useBackOfficeUrl, useBrand, useFormat } from '@pavilion/app-kit';
import type { KycState, KycSummary } from '@pavilion/contract/kyc';
import { Badge, type BadgeTone, buttonClass, Card, Notice } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ExternalLink } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { IdentityArt } from './identity-art';
import styles from './status.module.css';

const TONES = {
  none: 'accent',
  pending: 'info',
  approved: 'positive',
  declined: 'negative',
  expired: 'warning',
} satisfies Record<string, BadgeTone>;

const STEPS = ['send', 'review', 'done'] as const;

function Steps({ current }: { current: number }): ReactNode {
  const { t } = useTranslation('kyc');
  return (
    <ol className={styles.steps}>
      {STEPS.map((step, index) => (
        <li
          key={step}
          className={clsx(index <= current && styles.reached)}
          aria-current={index === current && 'step'}
        >
          {t(`steps.${step}`)}
        </li>
      ))}
    </ol>
  );
}

function Reason({ request: { reason, note } }: { request: KycSummary }): ReactNode {
  const { t } = useTranslation('kyc');
  return (
    <Notice tone="warning" className={styles.wide} title={t(`reasons.${reason ?? 'other'}`)}>
      {note && t('note', { note })}
    </Notice>
  );
}

function QueueLink({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('kyc');
  const queue = useBackOfficeUrl(`/kyc?id=${id}`);
  if (!queue) return null;
  const link = (
    <a
      className={buttonClass({ variant: 'secondary', size: 'sm' })}
      href={queue}
      target="_blank"
      rel="noreferrer"
    >
      <ExternalLink />
      {t('queue.open')}
    </a>
  );
  return (
    <Notice className={styles.wide} action={link}>
      {t('queue.text')}
    </Notice>
  );
}

export function StatusCard({ state, ref }: { state: KycState; ref: Ref<HTMLElement> }): ReactNode {
  const { t } = useTranslation('kyc');
  const format = useFormat();
  const hasCashier = useBrand().features.includes('wallet');
  const { request, neededFor } = state;
  const status = request?.status ?? 'none';
  const date = request && format.dateTime(request.decidedAt ?? request.createdAt);

  return (
    <Card ref={ref} tabIndex={-1} className={clsx(styles.status, styles[status])}>
      <div className={styles.words} aria-live="polite">
        <Badge tone={TONES[status]}>{t(`status.${status}.badge`)}</Badge>
        <h2>{t(`status.${status}.title`)}</h2>
        <p>
          {status === 'pending' || status === 'approved'
            ? t(`since.${status}`, { date })
            : t(`neededFor.${neededFor}`)}
        </p>
        {status === 'approved' && hasCashier && (
          <Link className={buttonClass()} to="/cashier">
            {t('toCashier')}
          </Link>
        )}
      </div>
      <IdentityArt status={status} />
      <Steps current={status === 'approved' ? 2 : status === 'pending' ? 1 : 0} />
      {request && (status === 'declined' || status === 'expired') && <Reason request={request} />}
      {request?.status === 'pending' && <QueueLink id={request.id} />}
    </Card>
  );
}
