import { methodTitle, REQUEST_STATUSES, type RequestKind } from '@pavilion/contract/cashier';
import { TextField } from '@pavilion/ui-kit';
import { Inbox, Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import {
  inWords,
  Money,
  optionsOf,
  Page,
  Queue,
  Row,
  Select,
  useBrandFilter,
  useChoice,
  useList,
  useSettled,
  When,
} from '../../kit';
import { PaymentBadge } from '../payouts/payment-badge';
import { PaymentReviewPanel } from './payment-review';

const STATUSES = [...REQUEST_STATUSES, 'all'] as const;
const POLL_MS = 10_000;

const DESCRIPTIONS = {
  deposit:
    'Approve a deposit only once you see the money in the receiving account: a screenshot can be forged.',
  withdrawal: 'An approved withdrawal goes to Payouts, to be paid. Until then the player may cancel.',
};

function PaymentsPage({ kind }: { kind: RequestKind }): ReactElement {
  const status = useChoice('status', 'pending', optionsOf(STATUSES));
  const [typed, setTyped] = useState('');
  const reference = useSettled(typed) || undefined;
  const shown = reference || status.value === 'all' ? undefined : status.value;
  const query = { brandId: useBrandFilter(), status: shown, reference };
  const payments = useList(
    `/admin/${kind}s`,
    { query },
    {
      pollMs: POLL_MS,
      dated: shown === 'pending' ? 'Requested' : shown ? 'Decided' : 'Decided or requested',
    },
  );
  const title = inWords(`${kind}s`);

  const filters = (
    <Row>
      {kind === 'deposit' && (
        <TextField
          hideLabel
          type="search"
          label="Find a reference"
          placeholder="Find a reference"
          maxLength={100}
          leading={<Search size={16} aria-hidden />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <Select
        hideLabel
        label="Status"
        disabled={reference !== undefined}
        {...status}
        value={shown ?? 'all'}
      />
    </Row>
  );
  const emptyTitle = reference ? 'No deposit has this reference' : `No ${shown ?? ''} ${kind}s`;

  return (
    <Page title={title} description={DESCRIPTIONS[kind]} actions={filters}>
      <Queue
        paged={payments}
        caption={title}
        empty={{ icon: <Inbox />, title: emptyTitle, description: 'New ones appear here by themselves.' }}
        summary={(payment) => ({
          title: payment.username,
          aside: <Money value={payment.amount} currency={payment.currency} />,
          brandId: payment.brandId,
          detail: (
            <>
              <span>{methodTitle(payment.mode, payment.own)}</span>
              {shown && !payment.payout ? (
                <When at={payment.decidedAt ?? payment.createdAt} />
              ) : (
                <PaymentBadge payment={payment} />
              )}
            </>
          ),
        })}
        itemPath={`/admin/${kind}s/:id`}
        ending={({ status, decidedBy }) =>
          status === 'pending' ? null : { status, by: status === 'cancelled' ? 'the player' : decidedBy }
        }
      >
        {(payment) => <PaymentReviewPanel payment={payment} />}
      </Queue>
    </Page>
  );
}

export const DepositsPage = (): ReactElement => <PaymentsPage kind="deposit" />;
export const WithdrawalsPage = (): ReactElement => <PaymentsPage kind="withdrawal" />;
