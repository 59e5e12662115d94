import { useFormat } from '@pavilion/app-kit';
import type { PaymentRecord, ShownOwnMethod } from '@pavilion/contract/cashier';
import { inFours } from '@pavilion/money/payments';
import { Button, Card, Notice } from '@pavilion/ui-kit';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import frame from '../frame/frame.module.css';
import { HistoryLink } from '../frame/history-link';
import { useMethodText } from '../frame/use-method-text';
import { CopyRows } from './copy-rows';
import styles from './deposit.module.css';
import { SampleWarning } from './receiving-card';

interface TransferDetailsProps {
  deposit: PaymentRecord;
  own: ShownOwnMethod;
  /** The method has closed since, or has another account. */
  isOutdated: boolean;
  onAnother(): void;
}

/** It takes the place of a form that may have been scrolled, and whose button had the focus. */
function lead(card: HTMLElement | null): void {
  if (!card) return;
  document.documentElement.scrollTop = 0;
  card.focus({ preventScroll: true });
}

/** Where to send a pending deposit, as its player was first told. */
export function TransferDetails({ deposit, own, isOutdated, onAnother }: TransferDetailsProps): ReactNode {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const text = useMethodText();
  const { utr, amount, gatewayAmount, gatewayCurrency, expiresAt } = deposit;
  const figure = gatewayAmount.toLocaleString(format.locale, {
    numberingSystem: 'latn',
    useGrouping: false,
    minimumFractionDigits: 2,
  });
  const rows = [
    { label: t('history.facts.reference'), value: utr ?? '', shown: inFours(utr ?? '') },
    { label: t('amount.label'), value: figure, shown: `${figure}\u00a0${gatewayCurrency}` },
    ...own.receiving.map(({ label, format: kind, value }) => ({
      label: text.worded(label),
      value,
      shown: kind === 'iban' ? inFours(value) : value,
    })),
  ];

  return (
    <div className={frame.columns}>
      <Card
        ref={lead}
        tabIndex={-1}
        className={styles.led}
        icon={<b>2</b>}
        title={t('deposit.pay')}
        description={t('transfer.quote')}
      >
        <div className={styles.receiving}>
          <SampleWarning />
          {isOutdated && <Notice tone="negative">{t('transfer.outdated')}</Notice>}
          <CopyRows rows={rows} />
          {text.worded(own.instructions) && (
            <p className={styles.instructions}>{text.worded(own.instructions)}</p>
          )}
        </div>
      </Card>
      <Card icon={<Hourglass />} title={t('transfer.next')}>
        <div className={styles.receiving}>
          <p>{t('transfer.nextText', { amount, at: expiresAt })}</p>
          <div className={styles.buttons}>
            <HistoryLink kind="deposit" />
            <Button variant="secondary" size="sm" onClick={onAnother}>
              {t('transfer.another')}
            </Button>
          </div>
        </div>
      </Card>
    </div>
  );
}
