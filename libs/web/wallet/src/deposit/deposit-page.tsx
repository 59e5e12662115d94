import type { ApiError } from '@pavilion/api-client';
import {
  type GatewayOffer,
  HOSTED_CHECKOUT,
  isGateway,
  methodName,
  type PaymentLimits,
} from '@pavilion/contract/cashier';
import { Card, EmptyState, Skeleton } from '@pavilion/ui-kit';
import { ArrowLeft, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { gatewayQuery } from '../api/endpoints';
import { ButtonLink } from '../frame/button-link';
import { CashierFrame } from '../frame/cashier-frame';
import frame from '../frame/frame.module.css';
import { LoadError } from '../frame/load-error';
import { PendingNotice } from '../frame/pending-notice';
import { Unlocked } from '../frame/unlocked';
import { CheckoutForm } from './checkout-form';
import { DepositForm } from './deposit-form';
import { LimitLeft, useAllowedRange } from './limit-left';
import { ReceivingCard } from './receiving-card';

const skeleton = (
  <div className={frame.columns}>
    <Skeleton height={520} />
    <Skeleton height={520} />
  </div>
);

function Unavailable(): ReactNode {
  const { t } = useTranslation('wallet');
  const others = <ButtonLink to="/gatewaylist">{t('gateways.others')}</ButtonLink>;
  return (
    <Card>
      <EmptyState icon={<Unplug />} title={t('errors.GATEWAY_UNAVAILABLE')} action={others} />
    </Card>
  );
}

function Payment({ offer, limits }: { offer: GatewayOffer; limits: PaymentLimits }): ReactNode {
  const { code } = offer;
  if (!useAllowedRange(offer)) return null;
  return (
    <div className={frame.columns}>
      {isGateway(code) ? (
        <>
          <ReceivingCard gateway={code} offer={offer} />
          <DepositForm gateway={code} offer={offer} limits={limits} />
        </>
      ) : (
        <CheckoutForm offer={offer} limits={limits} />
      )}
    </div>
  );
}

function Deposit({ code }: { code: string }): ReactNode {
  const gateway = gatewayQuery.useQuery({ params: { code } });
  const offer = gateway.currentData;
  if (!offer && !gateway.error) return skeleton;
  // The last offer outlives a failed fetch, and must not go on asking for payments to a gateway that has closed.
  const isClosed = (gateway.error as ApiError | undefined)?.status === 404;
  if (!offer && !isClosed) return <LoadError query={gateway} />;
  if (isClosed || !offer?.deposit) return <Unavailable />;
  return (
    <>
      <LimitLeft offer={offer} />
      <Payment offer={offer} limits={offer.deposit} />
    </>
  );
}

export function DepositPage(): ReactNode {
  const { t } = useTranslation('wallet');
  const { gateway: code = '' } = useParams();
  const isKnown = isGateway(code) || code === HOSTED_CHECKOUT;
  const back = (
    <ButtonLink to="/gatewaylist" variant="secondary" size="sm">
      <ArrowLeft aria-hidden />
      {t('gateways.others')}
    </ButtonLink>
  );
  const title = isKnown ? t('deposit.title', { method: methodName(code) }) : t('sections.deposit');
  return (
    <CashierFrame section="deposit" title={title} actions={isKnown && back}>
      <PendingNotice kind="deposit" />
      <Unlocked kind="deposit" skeleton={skeleton}>
        {isKnown ? <Deposit key={code} code={code} /> : <Unavailable />}
      </Unlocked>
    </CashierFrame>
  );
}
