import { Slot } from '@pavilion/app-kit';
import { Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { latestLinesQuery } from '../api/endpoints';
import { ButtonLink } from '../frame/button-link';
import { CashierFrame } from '../frame/cashier-frame';
import { DemoInvitation } from '../frame/demo-invitation';
import { PendingNotice } from '../frame/pending-notice';
import { useIsDemo } from '../frame/use-cashier';
import { StatementTable } from '../statement/statement-table';
import { BalanceCard } from './balance-card';
import styles from './overview.module.css';
import { WalletParts } from './wallet-parts';

const RECENT_LINES = 5;
const KINDS = ['deposit', 'withdrawal'] as const;

export function CashierPage(): ReactNode {
  const { t } = useTranslation('wallet');
  const isDemo = useIsDemo();
  const recent = latestLinesQuery.useQuery({ query: { limit: RECENT_LINES } });
  const toStatement = (
    <ButtonLink to="/account-statement" variant="ghost" size="sm">
      {t('overview.all')}
    </ButtonLink>
  );
  return (
    <CashierFrame section="wallet" title={t('overview.title')}>
      <div className={styles.top}>
        <BalanceCard />
        <WalletParts />
      </div>
      {isDemo ? <DemoInvitation /> : KINDS.map((kind) => <PendingNotice key={kind} kind={kind} />)}
      <Slot name="cashier" />
      <Card flush title={t('overview.recent')} action={toStatement}>
        <StatementTable query={recent} emptyText={t('statement.emptyEver')} />
      </Card>
    </CashierFrame>
  );
}
