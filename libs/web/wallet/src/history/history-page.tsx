import { usePager } from '@pavilion/api-client';
import { PageTurner } from '@pavilion/app-kit';
import { REQUEST_STATUSES, type RequestKind, type RequestStatus } from '@pavilion/contract/cashier';
import { Card, EmptyState, Notice, SelectField, SkeletonRows } from '@pavilion/ui-kit';
import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { historyQueries } from '../api/endpoints';
import { ButtonLink } from '../frame/button-link';
import { CashierFrame } from '../frame/cashier-frame';
import { DemoInvitation } from '../frame/demo-invitation';
import { LoadError } from '../frame/load-error';
import { HoldNotice } from '../frame/pending-notice';
import { useIsDemo } from '../frame/use-cashier';
import styles from './history.module.css';
import { RequestRow } from './request-row';

const FORMS = { deposit: '/gatewaylist', withdrawal: '/withdraw' };

function Requests({ kind, status }: { kind: RequestKind; status?: RequestStatus }): ReactNode {
  const { t } = useTranslation('wallet');
  const pager = usePager(status);
  const requests = historyQueries[kind].useQuery({ query: { status, cursor: pager.cursor } });
  const { sentId } = (useLocation().state ?? {}) as { sentId?: number };
  const page = requests.currentData;

  if (!page)
    return requests.error ? <LoadError query={requests} /> : <SkeletonRows label={t('loading')} rows={4} />;
  return (
    <>
      {page.items.some((each) => each.id === sentId && each.status === 'pending') && (
        <Notice tone="positive" title={t('history.sent')}>
          {t(`history.${kind}.sent`)}
        </Notice>
      )}
      {kind === 'withdrawal' && <HoldNotice />}
      <Card flush>
        {page.items.length === 0 ? (
          <EmptyState
            icon={<Inbox />}
            title={status ? t('history.noneLikeThis') : t(`history.${kind}.empty`)}
            action={<ButtonLink to={FORMS[kind]}>{t(`history.${kind}.new`)}</ButtonLink>}
          />
        ) : (
          <ul className={styles.requests} aria-label={t(`history.${kind}.title`)}>
            {page.items.map((request) => (
              <RequestRow key={request.id} kind={kind} request={request} />
            ))}
          </ul>
        )}
      </Card>
      <PageTurner scrollsToTop {...pager.turns(page.nextCursor)} />
    </>
  );
}

function HistoryPage({ kind }: { kind: RequestKind }): ReactNode {
  const { t } = useTranslation('wallet');
  const isDemo = useIsDemo();
  const [status, setStatus] = useState<RequestStatus | ''>('');
  const filter = (
    <SelectField
      hideLabel
      label={t('history.status')}
      value={status}
      onChange={({ target }) => setStatus(target.value as RequestStatus)}
      options={[
        { value: '', label: t('history.all') },
        ...REQUEST_STATUSES.map((value) => ({ value, label: t(`statuses.${value}`) })),
      ]}
    />
  );
  return (
    <CashierFrame section={kind} title={t(`history.${kind}.title`)} actions={!isDemo && filter}>
      {isDemo ? <DemoInvitation /> : <Requests kind={kind} status={status || undefined} />}
    </CashierFrame>
  );
}

export const DepositListPage = (): ReactNode => <HistoryPage kind="deposit" />;
export const WithdrawListPage = (): ReactNode => <HistoryPage kind="withdrawal" />;
