import { Skeleton } from '@pavilion/ui-kit';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../frame/button-link';
import { CashierFrame } from '../frame/cashier-frame';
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
  const history = (
    <ButtonLink to="/withdrawlist" variant="secondary" size="sm">
      <History aria-hidden />
      {t('history.withdrawal.title')}
    </ButtonLink>
  );
  return (
    <CashierFrame section="withdrawal" title={t('sections.withdrawal')} actions={history}>
      <Unlocked kind="withdrawal" skeleton={skeleton}>
        <Withdrawal skeleton={skeleton} />
      </Unlocked>
    </CashierFrame>
  );
}
