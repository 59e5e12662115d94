import { useBrand } from '@pavilion/app-kit';
import type { Gateway } from '@pavilion/contract';
import {
  GATEWAY_RULES,
  type GatewayOffer,
  type PayoutDetails,
  payoutFields,
} from '@pavilion/contract/cashier';
import { useAppSelector } from '@pavilion/session';
import { Card, Notice, QrCode } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { operatorAccountsQuery } from '../api/endpoints';
import type { KeyIn } from '../texts';
import { CopyRows } from './copy-rows';
import styles from './deposit.module.css';

const BANK_FIELDS = Object.keys(payoutFields('bank'));

function Details({ details }: { details: Record<string, string | undefined> }): ReactNode {
  const { t } = useTranslation('wallet');
  return (
    <CopyRows
      rows={Object.entries(details).map(([field, value]) => ({ label: t(`fields.${field}`), value }))}
    />
  );
}

export function SampleWarning(): ReactNode {
  const { t } = useTranslation('wallet');
  if (useBrand().moneyMode !== 'play') return null;
  return (
    <Notice tone="warning" title={t('sample.title')}>
      {t('sample.warning')}
    </Notice>
  );
}

/** The operator's bank account for this gateway, if it has one. Another provider's account names no gateway. */
function useBankAccount(gateway: Gateway): PayoutDetails | undefined {
  operatorAccountsQuery.useQuery();
  const stored = useAppSelector((state) => state.app.bankDetails);
  const accounts = [stored].flat() as (PayoutDetails | null)[];
  const isHere = (named?: string): boolean =>
    named ? named === gateway : GATEWAY_RULES[gateway].takesBankTransfers;
  return accounts.find((each) => each?.accountNumber && isHere(each.gateway)) ?? undefined;
}

export function ReceivingCard({ gateway, offer }: { gateway: Gateway; offer: GatewayOffer }): ReactNode {
  const { receiving, currency } = offer;
  const { t } = useTranslation('wallet');
  const isPlay = useBrand().moneyMode === 'play';
  const bank = useBankAccount(gateway);
  const field: KeyIn<'fields'> = GATEWAY_RULES[gateway].account.field;
  const how = t(`methods.${gateway satisfies KeyIn<'methods'>}.how`);
  return (
    <Card icon={<b>1</b>} title={t('deposit.pay')} description={how}>
      <div className={styles.receiving}>
        <SampleWarning />
        {!isPlay && field === 'address' && (
          <Notice tone="warning">{t('deposit.network', { currency })}</Notice>
        )}
        {receiving && (
          <>
            <QrCode className={styles.qr} text={receiving.qrText} label={t('deposit.qr')} />
            <Details details={{ [field]: receiving.account, accountName: receiving.accountName }} />
          </>
        )}
        {bank && (
          <details className={styles.bank} open={!receiving}>
            <summary>{t('deposit.byBank')}</summary>
            <Details details={Object.fromEntries(BANK_FIELDS.map((name) => [name, bank[name]]))} />
          </details>
        )}
      </div>
    </Card>
  );
}
