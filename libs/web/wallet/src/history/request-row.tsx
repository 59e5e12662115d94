import { AskAbout, useBrand, useFormat } from '@pavilion/app-kit';
import type { PaymentRecord, RequestKind, RequestStatus } from '@pavilion/contract/cashier';
import { formatExact, inFours } from '@pavilion/money/payments';
import { Badge, type BadgeTone } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MethodMark } from '../frame/method-mark';
import { useStatus } from '../frame/use-cashier';
import { useMethodText } from '../frame/use-method-text';
import styles from './history.module.css';
import { PendingActions } from './pending-actions';
import { ScreenshotButton } from './screenshot-button';

const TONES: Record<RequestStatus, BadgeTone> = {
  pending: 'warning',
  approved: 'positive',
  declined: 'negative',
  expired: 'neutral',
  cancelled: 'neutral',
};

export function RequestRow({ kind, request }: { kind: RequestKind; request: PaymentRecord }): ReactNode {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const text = useMethodText();
  const { currency } = useBrand();
  const { id, mode, status, amount, gatewayAmount, gatewayCurrency, utr, destination, reason, imageId, own } =
    request;
  const { sent, failedAt } = request;
  const payout = failedAt ? 'failed' : sent && 'sent';
  const hold = useStatus().data?.hold;
  const isHeld = kind === 'withdrawal' && status === 'pending' && hold;
  // Another provider's replies have only the number.
  const exact: string | undefined = request.gatewayAmountExact;
  const facts = {
    reference: sent?.reference ?? (own && utr ? inFours(utr) : utr),
    destination,
    [kind === 'withdrawal' ? 'payout' : own && status !== 'approved' ? 'toSend' : 'paid']:
      gatewayCurrency &&
      (gatewayCurrency !== currency || gatewayAmount !== amount) &&
      (exact
        ? `${formatExact(exact, format.locale)}\u00a0${gatewayCurrency}`
        : text.sum(gatewayAmount, gatewayCurrency)),
    expires: status === 'pending' && request.expiresAt && format.dateTime(request.expiresAt),
    sentAt: sent && format.dateTime(sent.at),
    returnedAt: failedAt && format.dateTime(failedAt),
    reason,
  };
  const state = payout ? t(`payout.${payout}`) : t(`statuses.${status}`, status);

  return (
    <li className={styles.request}>
      <MethodMark method={mode} />
      <div className={styles.what}>
        <strong>{text.name(mode ?? 'bank', own)}</strong>
        <span>
          #{id} · <time dateTime={request.createdAt}>{format.dateTime(request.createdAt)}</time>
        </span>
      </div>
      <div className={styles.outcome}>
        <strong>{format.money(Number(amount))}</strong>
        <Badge tone={failedAt ? 'negative' : TONES[status]}>{isHeld ? t('hold.status') : state}</Badge>
      </div>
      <dl className={styles.facts}>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{t(`history.facts.${name}`)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <div className={styles.actions}>
        <AskAbout kind={kind} id={id} />
        {imageId && <ScreenshotButton imageId={imageId} />}
        {status === 'pending' && <PendingActions kind={kind} request={request} />}
      </div>
    </li>
  );
}
