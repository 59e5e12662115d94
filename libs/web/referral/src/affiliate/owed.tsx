import { useFormat } from '@pavilion/app-kit';
import type { AffiliateAccount } from '@pavilion/contract/referral';
import { Card, Stat } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './affiliate.module.css';
import { monthName } from './month-name';
import { Statements } from './statements';
import { Working } from './working';

/** The last months of ended agreements, which have no statement yet. */
export function FinalMonths({ account }: { account: AffiliateAccount }): ReactNode {
  const { t } = useTranslation('referral');
  const { locale } = useFormat();
  return account.finalMonths.map((month, index) => (
    <Card key={index} title={monthName(month.month, locale)} description={t('owed.lastMonth')}>
      <Working month={month} />
    </Card>
  ));
}

/** What a former affiliate has earned, and how much of it is still to come. */
export function Owed({ account }: { account: AffiliateAccount }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const { application, totalOwed, totalPaid } = account;
  const reason = application?.status === 'ended' && application.reason;
  return (
    <>
      <Card title={t('apply.ended')} description={reason}>
        <div className={styles.figures}>
          <Stat label={t('owed.total')} value={format.money(totalOwed)} />
          <Stat label={t('dashboard.paid')} value={format.money(totalPaid)} tone="positive" />
        </div>
      </Card>
      <div className={styles.pair}>
        <FinalMonths account={account} />
        <Statements />
      </div>
    </>
  );
}
