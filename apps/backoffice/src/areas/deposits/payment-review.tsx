import { methodTitle, type PaymentReview, type ShownOwnMethod } from '@pavilion/contract/cashier';
import { Card, Notice } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  BrandTag,
  DocumentView,
  Facts,
  inWords,
  mainText,
  Money,
  PlayerLink,
  Review,
  Stack,
  urlOf,
  When,
} from '../../kit';
import { PaymentBadge } from '../payouts/payment-badge';
import { PayoutCard } from '../payouts/payout-card';
import { WithdrawalEvidence } from '../payouts/withdrawal-evidence';
import { Copyable } from './copyable';
import { GatewaySum } from './gateway-sum';
import { PaymentDecision } from './payment-decision';

function TransferCard({ own, isWaiting }: { own: ShownOwnMethod; isWaiting: boolean }): ReactElement {
  return (
    <Card title="The player was told to pay">
      <Stack>
        <Facts facts={own.receiving.map(({ label, value }): [string, string] => [mainText(label), value])} />
        {isWaiting && (
          <Notice title="It may not have been paid yet">
            This deposit was opened before its payment. Approve it only once its reference and sum are in that
            account, or leave it to the bank import.
          </Notice>
        )}
      </Stack>
    </Card>
  );
}

function Evidence({ payment }: { payment: PaymentReview }): ReactElement {
  const { kind, imageId, own, status } = payment;
  return (
    <Stack>
      {kind === 'withdrawal' && <WithdrawalEvidence payment={payment} />}
      {imageId !== null && (
        <DocumentView
          title={kind === 'deposit' ? 'Screenshot' : "The account's QR code"}
          url={urlOf('/admin/uploads/payment/:id', { params: { id: imageId } })}
        />
      )}
      {kind === 'deposit' && own && <TransferCard own={own} isWaiting={status === 'pending'} />}
      {kind === 'deposit' && imageId === null && !own && (
        <Notice title="Hosted checkout">
          The provider reports this payment, and it is then credited by itself. Decide it yourself only from
          the provider&apos;s own records.
        </Notice>
      )}
    </Stack>
  );
}

function RequestCard({ payment }: { payment: PaymentReview }): ReactElement {
  const { id, kind, currency, gatewayCurrency, utr, player, announcedAmount } = payment;
  const isDeposit = kind === 'deposit';
  return (
    <Card title={`${inWords(kind)} #${id}`} action={<PaymentBadge payment={payment} />}>
      <Facts
        facts={{
          [payment.own && payment.status !== 'approved' ? 'Announced' : 'Sent']: isDeposit && (
            <strong>
              <GatewaySum payment={payment} />
            </strong>
          ),
          'First announced': announcedAmount && <Money value={announcedAmount} currency={gatewayCurrency} />,
          Reference: utr && <Copyable name="the reference" text={utr} />,
          Method: methodTitle(payment.mode, payment.own),
          'To account': isDeposit && payment.details.account,
          [isDeposit ? 'To credit' : 'From the wallet']: <Money value={payment.amount} currency={currency} />,
          Rate:
            gatewayCurrency !== currency &&
            `1 ${gatewayCurrency} = ${payment.rate.toLocaleString('en', { maximumFractionDigits: 8 })} ${currency}`,
          Requested: <When at={payment.createdAt} />,
          Player: <PlayerLink id={payment.playerId}>{payment.username}</PlayerLink>,
          Brand: <BrandTag brandId={payment.brandId} />,
          Balance: <Money value={player.balance} currency={currency} />,
          'Deposited so far': <Money value={player.deposited} currency={currency} />,
          'Withdrawn so far': <Money value={player.withdrawn} currency={currency} />,
        }}
      />
    </Card>
  );
}

export function PaymentReviewPanel({ payment }: { payment: PaymentReview }): ReactElement {
  const isWaiting = payment.status === 'pending';
  const decision = <PaymentDecision payment={payment} />;
  return (
    <Review document={<Evidence payment={payment} />} decision={isWaiting && decision}>
      {payment.payout && <PayoutCard payment={payment} payout={payment.payout} />}
      <RequestCard payment={payment} />
      {!isWaiting && decision}
    </Review>
  );
}
