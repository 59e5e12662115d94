import { useFormat } from '@pavilion/app-kit';
import type { GatewayOffer } from '@pavilion/contract/cashier';
import { ZERO } from '@pavilion/money';
import { creditFor, type ExactSum, PAR, rateFromNumber } from '@pavilion/money/payments';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Preview } from '../forms/form-parts';
import { useMethodText } from '../frame/use-method-text';

export function CreditPreview({ offer, paid }: { offer: GatewayOffer; paid: ExactSum | null }): ReactNode {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const text = useMethodText();
  const credit = paid === null ? ZERO : creditFor(paid, rateFromNumber(offer.rate) ?? PAR);
  return <Preview label={t('deposit.credit')} value={format.money(credit)} note={text.rate(offer)} />;
}
