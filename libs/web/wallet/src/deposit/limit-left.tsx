import { useBrand } from '@pavilion/app-kit';
import type { GatewayOffer, PaymentLimits } from '@pavilion/contract/cashier';
import { amountFromWire, amountToNumber } from '@pavilion/money';
import { PAR, payoutFor, rateFromNumber } from '@pavilion/money/payments';
import { Notice } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStatus } from '../frame/use-cashier';
import { useMethodText } from '../frame/use-method-text';

/** What a gateway takes, cut down to what is left of the player's own limit. Null if no payment fits. */
export function useAllowedRange({ deposit, rate }: GatewayOffer): PaymentLimits | null {
  const limit = useStatus().data?.depositLimit;
  if (!deposit || !limit) return deposit;
  const most = amountToNumber(payoutFor(amountFromWire(limit.left), rateFromNumber(rate) ?? PAR));
  return most < deposit.min ? null : { min: deposit.min, max: Math.min(deposit.max, most) };
}

function MostToSend({ offer }: { offer: GatewayOffer }): ReactNode {
  const { t } = useTranslation('wallet');
  const { sum } = useMethodText();
  const { currency } = useBrand();
  const allowed = useAllowedRange(offer);
  if (!allowed) return t('limit.tooLittle', { min: sum(offer.deposit?.min ?? 0, offer.currency) });
  return offer.currency !== currency && t('limit.most', { max: sum(allowed.max, offer.currency) });
}

/** It comes before the account to pay, because a payment cannot be called back once the limit refuses it. */
export function LimitLeft({ offer }: { offer?: GatewayOffer }): ReactNode {
  const { t } = useTranslation('wallet');
  const limit = useStatus().data?.depositLimit;
  if (!limit) return null;
  return (
    <Notice tone="warning" title={t('limit.left', { left: limit.left })}>
      {offer && <MostToSend offer={offer} />}{' '}
      {t(`limit.terms.${limit.period}`, { limit: limit.limit, at: limit.freesAt })}
    </Notice>
  );
}
