import { useBrand } from '@pavilion/app-kit';
import type { Gateway } from '@pavilion/contract';
import { type GatewayOffer, PAYOUT_FIELDS, type PayoutDetails } from '@pavilion/contract/cashier';
import { useAppSelector } from '@pavilion/session';
import { Card, CopyButton, Notice, QrCode } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOperatorAccountsQuery } from '../api/gateways';
import styles from './deposit.module.css';

const ACCOUNT_FIELDS: Record<Gateway, string> = {
  m_bkash: 'walletNumber',
  m_nagad: 'walletNumber',
  m_paytm: 'upiId',
  m_binance_tron: 'address',
  m_binance_bsc: 'address',
};

function CopyRows({ details }: { details: Record<string, string | undefined> }): ReactNode {
  const { t } = useTranslation('wallet');
  return (
    <dl className={styles.rows}>
      {Object.entries(details).map(
        ([field, value]) =>
          value && (
            <div key={field}>
              <dt>{t(`fields.${field}`)}</dt>
              <dd>
                <span translate="no">{value}</span>
                <CopyButton
                  text={value}
                  label={t('deposit.copy', { what: t(`fields.${field}`) })}
                  copiedLabel={t('deposit.copied')}
                />
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** The operator's bank account for this gateway, if it has one. */
function useBankAccount(gateway: string): PayoutDetails | undefined {
  useOperatorAccountsQuery(undefined);
  const stored = useAppSelector((state) => state.app.bankDetails);
  const accounts = [stored].flat() as (PayoutDetails | null)[];
  return accounts.find((each) => each?.accountNumber && (each.gateway ?? 'm_paytm') === gateway) ?? undefined;
}

export function ReceivingCard({ offer: { code, receiving, currency } }: { offer: GatewayOffer }): ReactNode {
  const { t } = useTranslation('wallet');
  const isPlay = useBrand().moneyMode === 'play';
  const bank = useBankAccount(code);
  const field = ACCOUNT_FIELDS[code as Gateway];
  return (
    <Card icon={<b>1</b>} title={t('deposit.pay')} description={t(`deposit.how.${code}`)}>
      <div className={styles.receiving}>
        {isPlay && (
          <Notice tone="warning" title={t('sample.title')}>
            {t('sample.warning')}
          </Notice>
        )}
        {!isPlay && field === 'address' && (
          <Notice tone="warning">{t('deposit.network', { currency })}</Notice>
        )}
        {receiving && (
          <>
            <QrCode className={styles.qr} text={receiving.qrText} label={t('deposit.qr')} />
            <CopyRows details={{ [field]: receiving.account, accountName: receiving.accountName }} />
          </>
        )}
        {bank && (
          <details className={styles.bank} open={!receiving}>
            <summary>{t('deposit.byBank')}</summary>
            <CopyRows
              details={Object.fromEntries(Object.keys(PAYOUT_FIELDS.bank).map((name) => [name, bank[name]]))}
            />
          </details>
        )}
      </div>
    </Card>
  );
}
