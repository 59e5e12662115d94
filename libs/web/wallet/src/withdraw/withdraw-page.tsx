import { Skeleton } from '@pavilion/ui-kit';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CashierFrame } from '../frame/cashier-frame';
import { HistoryLink } from '../frame/history-link';
import frame from '../frame/frame.module.css';
import { Unlocked } from '../frame/unlocked';
import { Withdrawal } from './withdrawal';

const skeleton = (
  <div className={frame.columns}>
    <Skeleton height={440} />
    <Skeleton height={440} />
  </div>
);

export function WithdrawPage(): ReactNode {
  const { t } = useTranslation('wallet');
  const history = <HistoryLink kind="withdrawal" icon={<History aria-hidden />} />;
  return (
    <CashierFrame section="withdrawal" title={t('sections.withdrawal')} actions={history}>
      <Unlocked kind="withdrawal" skeleton={skeleton}>
        <Withdrawal skeleton={skeleton} />
      </Unlocked>
    </CashierFrame>
  );
}
