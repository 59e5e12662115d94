import { methodTitle } from '@pavilion/contract/cashier';
import { buttonClass } from '@pavilion/ui-kit';
import { Banknote } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Money, optionsOf, Page, Queue, Row, Select, useBrandFilter, useChoice, useList } from '../../kit';
import { PaymentReviewPanel } from '../deposits/payment-review';
import { MakeFileButton } from './make-file-panel';
import { PaymentBadge } from './payment-badge';

const STATES = optionsOf(['unpaid', 'waiting', 'sent', 'failed', 'earlier', 'all'] as const, {
  unpaid: 'To pay',
  waiting: 'Unclaimed',
  sent: 'Sent',
  failed: 'Failed',
  earlier: 'Approved earlier',
  all: 'All',
});
const POLL_MS = 5000;

export function PayoutsPage(): ReactElement {
  const state = useChoice('state', 'unpaid', STATES);
  const query = { brandId: useBrandFilter(), state: state.value === 'all' ? undefined : state.value };
  const payouts = useList('/admin/payouts', { query }, { pollMs: POLL_MS, dated: 'Approved' });
  const actions = (
    <Row>
      <Select hideLabel label="Show" {...state} />
      <Link className={buttonClass({ variant: 'secondary' })} to="/payouts/files">
        Payout files
      </Link>
      <MakeFileButton />
    </Row>
  );
  return (
    <Page
      title="Payouts"
      description="Claim one before you pay it, or put many in a file for the bank."
      actions={actions}
    >
      <Queue
        paged={payouts}
        caption="Payouts"
        empty={{
          icon: <Banknote />,
          title: state.value === 'unpaid' ? 'Nothing to pay' : 'No such payouts',
          description: 'A withdrawal comes here once it is approved.',
        }}
        summary={(payment) => ({
          title: payment.username,
          aside: <Money value={payment.gatewayAmount} currency={payment.gatewayCurrency} />,
          brandId: payment.brandId,
          detail: (
            <>
              <span>{methodTitle(payment.mode, payment.own)}</span>
              <PaymentBadge payment={payment} />
            </>
          ),
        })}
        itemPath="/admin/withdrawals/:id"
        ending={({ payout }) => {
          if (payout?.failed) return { status: 'returned', by: payout.failed.by };
          return payout?.paid ? { status: 'paid', by: payout.paid.by } : null;
        }}
      >
        {(payment) => <PaymentReviewPanel payment={payment} />}
      </Queue>
    </Page>
  );
}
