import {
  detailLabel,
  methodTitle,
  type PaymentReview,
  type WithdrawalChecks,
} from '@pavilion/contract/cashier';
import { Card, DataTable, EmptyState, Notice } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import {
  Described,
  Facts,
  Money,
  moneyColumn,
  Muted,
  PageLink,
  Stack,
  StatusBadge,
  useCan,
  useStaff,
  When,
} from '../../kit';
import { Copyable } from '../deposits/copyable';
import styles from './payouts.module.css';

/** Only whoever has claimed a payout is told to pay it, and can copy its account. */
function AccountCard({ payment }: { payment: PaymentReview }): ReactElement {
  const { status, hold, payout, moneyMode, details, own } = payment;
  const { username } = useStaff();
  const isMineToPay = !hold && payout?.state === 'claimed' && payout.claim?.by === username;
  const isAhead = !hold && (status === 'pending' || payout?.state === 'waiting');
  const fields = Object.entries(details).map(([field, text]): [string, ReactNode] => {
    const label = detailLabel(field, own);
    return [label, isMineToPay ? <Copyable key={field} name={label} text={text} /> : text];
  });
  const opening = isMineToPay ? 'Pay by' : isAhead ? 'Asked for by' : 'Do not pay:';
  return (
    <Card title={`${opening} ${methodTitle(payment.mode, own)}`}>
      <Stack>
        <p className={styles.sum}>
          <Money value={payment.gatewayAmount} currency={payment.gatewayCurrency} />
        </p>
        <Facts facts={fields} />
        {moneyMode === 'play' && <Notice tone="warning">This is play money. Send nothing.</Notice>}
      </Stack>
    </Card>
  );
}

function ChecksCard({ checks, currency }: { checks: WithdrawalChecks; currency: string }): ReactElement {
  const { kycStatus, verifiedName, payeeName, namesDiffer, atStake, alerts } = checks;
  const mayOpenAlerts = useCan()('GET /admin/alerts/:id');
  return (
    <Card title="Checks">
      <Stack>
        {namesDiffer && (
          <Notice tone="warning" title="The names differ">
            The account may be someone else&apos;s.
          </Notice>
        )}
        <Facts
          facts={{
            'Verified name': verifiedName ?? <Muted>None</Muted>,
            "Payee's name": payeeName ?? <Muted>This method has none</Muted>,
            'Identity check': kycStatus ? <StatusBadge status={kycStatus} /> : <Muted>Never sent</Muted>,
            'In open bets': <Money value={atStake} currency={currency} />,
            'Open alerts': alerts.length || 'None',
          }}
        />
        {alerts.map(({ id, title, evidence, holdsPayouts }) => (
          <Notice key={id} tone={holdsPayouts ? 'warning' : undefined} title={`Alert #${id}: ${title}`}>
            <p>{evidence}</p>
            {mayOpenAlerts && <PageLink to={`/alerts/${id}`}>Open alert #{id}</PageLink>}
          </Notice>
        ))}
      </Stack>
    </Card>
  );
}

export function WithdrawalEvidence({ payment }: { payment: PaymentReview }): ReactElement {
  const { checks, currency } = payment;
  return (
    <>
      <AccountCard payment={payment} />
      {checks && <ChecksCard checks={checks} currency={currency} />}
      {checks && (
        <Card flush title="Last deposits before it">
          <DataTable
            caption="Last deposits before it"
            rows={checks.deposits}
            rowKey={({ id }) => id}
            empty={<EmptyState title="No deposits" />}
            columns={[
              {
                header: 'Deposit',
                primary: true,
                cell: ({ method, at }) => <Described detail={<When at={at} />}>{method}</Described>,
              },
              moneyColumn('amount', 'Amount', { currency }),
              moneyColumn('staked', 'Staked since', { currency }),
            ]}
          />
        </Card>
      )}
    </>
  );
}
