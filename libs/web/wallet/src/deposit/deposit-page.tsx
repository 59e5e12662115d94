import type { ApiError } from '@pavilion/api-client';
import {
  type GatewayOffer,
  HOSTED_CHECKOUT,
  isGateway,
  isOwnMethod,
  methodName,
  type PaymentLimits,
  type PaymentRecord,
  type ShownOwnMethod,
} from '@pavilion/contract/cashier';
import { Card, EmptyState, Skeleton } from '@pavilion/ui-kit';
import { ArrowLeft, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { gatewayQuery } from '../api/endpoints';
import { ButtonLink } from '../frame/button-link';
import { CashierFrame } from '../frame/cashier-frame';
import frame from '../frame/frame.module.css';
import { LoadError } from '../frame/load-error';
import { PendingNotice } from '../frame/pending-notice';
import { Unlocked } from '../frame/unlocked';
import { useIsDemo } from '../frame/use-cashier';
import { useMethodText } from '../frame/use-method-text';
import { CheckoutForm } from './checkout-form';
import { DepositForm } from './deposit-form';
import { LimitLeft, useAllowedRange } from './limit-left';
import { ReceivingCard } from './receiving-card';
import { TransferDetails } from './transfer-details';
import { TransferForm } from './transfer-form';
import { useOpenTransfer } from './use-open-transfer';

/** A pending deposit can itself cause these, and must still be payable. */
const LOCKS_OF_NEW_DEPOSITS = ['DEPOSIT_LIMIT_REACHED', 'TOO_MANY_PENDING'];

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

type OnOpened = (deposit: PaymentRecord) => void;

function Payment(props: { offer: GatewayOffer; limits: PaymentLimits; onOpened?: OnOpened }): ReactNode {
  const { offer, limits, onOpened } = props;
  const { code } = offer;
  if (!useAllowedRange(offer)) return null;
  return (
    <div className={frame.columns}>
      {isGateway(code) && (
        <>
          <ReceivingCard gateway={code} offer={offer} />
          <DepositForm gateway={code} offer={offer} limits={limits} />
        </>
      )}
      {code === HOSTED_CHECKOUT && <CheckoutForm offer={offer} limits={limits} />}
      {onOpened && <TransferForm offer={offer} limits={limits} onOpened={onOpened} />}
    </div>
  );
}

/** The last offer outlives a failed fetch, and must not go on asking for payments to a gateway that has closed. */
const hasClosed = ({ currentData, error }: { currentData?: GatewayOffer; error?: unknown }): boolean =>
  (error as ApiError | undefined)?.status === 404 || currentData?.deposit === null;

function Deposit({ code, onOpened }: { code: string; onOpened?: OnOpened }): ReactNode {
  const gateway = gatewayQuery.useQuery({ params: { code } });
  const offer = gateway.currentData;
  if (hasClosed(gateway)) return <Unavailable />;
  if (!offer?.deposit) return gateway.error ? <LoadError query={gateway} /> : skeleton;
  return (
    <>
      <LimitLeft offer={offer} />
      <Payment offer={offer} limits={offer.deposit} onOpened={onOpened} />
    </>
  );
}

function Frame({ method, children }: { method?: string; children: ReactNode }): ReactNode {
  const { t } = useTranslation('wallet');
  const back = (
    <ButtonLink to="/gatewaylist" variant="secondary" size="sm">
      <ArrowLeft aria-hidden />
      {t('gateways.others')}
    </ButtonLink>
  );
  return (
    <CashierFrame
      section="deposit"
      title={method ? t('deposit.title', { method }) : t('sections.deposit')}
      actions={method && back}
    >
      {children}
    </CashierFrame>
  );
}

function NewDeposit({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <PendingNotice kind="deposit" />
      <Unlocked kind="deposit" skeleton={skeleton}>
        {children}
      </Unlocked>
    </>
  );
}

const accountOf = ({ receiving }: ShownOwnMethod): string =>
  receiving
    .map(({ value }) => value)
    .sort()
    .join();

/** By one of the brand's own methods: first the amount, and then the account with the deposit's reference. */
function TransferPage({ code }: { code: string }): ReactNode {
  const text = useMethodText();
  const gateway = gatewayQuery.useQuery({ params: { code } });
  const { query, deposit, hasEnded, show, startAnother } = useOpenTransfer(code);
  const [told, offered] = [deposit?.own, gateway.currentData?.own];
  const named = told ?? offered;
  if (hasEnded) return <Navigate replace to="/deposit/list" />;

  function content(): ReactNode {
    if (!query.currentData) return query.error ? <LoadError query={query} /> : skeleton;
    if (!deposit || !told)
      return (
        <NewDeposit>
          <Deposit code={code} onOpened={show} />
        </NewDeposit>
      );
    const isOutdated =
      hasClosed(gateway) || (offered !== undefined && accountOf(offered) !== accountOf(told));
    return (
      <Unlocked kind="deposit" skeleton={skeleton} despite={LOCKS_OF_NEW_DEPOSITS}>
        <TransferDetails deposit={deposit} own={told} isOutdated={isOutdated} onAnother={startAnother} />
      </Unlocked>
    );
  }
  return <Frame method={named && text.worded(named.name)}>{content()}</Frame>;
}

export function DepositPage(): ReactNode {
  const { gateway: code = '' } = useParams();
  const isDemo = useIsDemo();
  if (isOwnMethod(code) && !isDemo) return <TransferPage key={code} code={code} />;
  const isKnown = isGateway(code) || code === HOSTED_CHECKOUT;
  return (
    <Frame method={isKnown ? methodName(code) : undefined}>
      <NewDeposit>{isKnown ? <Deposit key={code} code={code} /> : <Unavailable />}</NewDeposit>
    </Frame>
  );
}
