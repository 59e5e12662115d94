import { AFFILIATE_STATEMENT_STATUSES, type StaffAffiliateStatement } from '@pavilion/contract/referral';
import { Card, Segmented } from '@pavilion/ui-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  DecisionForm,
  Facts,
  inWords,
  Money,
  Muted,
  optionsOf,
  Page,
  PlayerLink,
  Queue,
  Review,
  useBrandFilter,
  useChoice,
  useList,
  usePost,
  When,
} from '../../kit';
import { MonthFacts } from './month-facts';

function StatementReview({ statement }: { statement: StaffAffiliateStatement }): ReactElement {
  const { id, brandId, playerId, username, month, status, decidedAt } = statement;
  const pay = usePost('/admin/affiliate-statements/:id/approve');
  const decline = usePost('/admin/affiliate-statements/:id/decline');
  const working = (
    <Card title={`Statement for ${month}`} action={<PlayerLink id={playerId}>{username}</PlayerLink>}>
      <MonthFacts month={statement} brandId={brandId} />
    </Card>
  );
  const decision = status === 'pending' && (
    <DecisionForm
      approve={{ label: 'Approve and pay', done: 'Statement paid', run: () => pay({ params: { id } }) }}
      decline={{
        question: `Decline ${username}'s statement for ${month}?`,
        reason: { hint: 'The affiliate reads it.' },
        done: 'Statement declined',
        run: (reason) => decline({ params: { id }, body: { reason } }),
      }}
    >
      <Muted>Neither decision can be undone.</Muted>
    </DecisionForm>
  );
  return (
    <Review document={working} decision={decision}>
      {!decision && (
        <Card title="Decision">
          <Facts
            facts={{
              Outcome: status === 'empty' ? 'Nothing was due' : inWords(status),
              By: statement.decidedBy,
              On: decidedAt && <When at={decidedAt} />,
              Reason: statement.reason,
            }}
          />
        </Card>
      )}
    </Review>
  );
}

export function StatementsPage(): ReactElement {
  const filter = useChoice('status', 'pending', optionsOf(AFFILIATE_STATEMENT_STATUSES));
  const status = filter.value;
  const query = { brandId: useBrandFilter(), status };
  return (
    <Page
      title="Affiliate payouts"
      description="Monthly statements. Approving one pays it into the affiliate's cash."
      actions={<Segmented label="Status" {...filter} />}
    >
      <Queue
        paged={useList('/admin/affiliate-statements', { query }, { dated: 'For the months of' })}
        caption="Statements"
        empty={{
          icon: <ReceiptText />,
          title: `No ${status} statements`,
          description: 'They are written on the first day of each month, in UTC.',
        }}
        summary={({ username, brandId, month, total }) => ({
          title: username,
          aside: <Money value={total} brandId={brandId} />,
          brandId,
          detail: month,
        })}
        itemPath="/admin/affiliate-statements/:id"
        ending={(item) => (item.status === 'pending' ? null : { status: item.status, by: item.decidedBy })}
      >
        {(statement) => <StatementReview statement={statement} />}
      </Queue>
    </Page>
  );
}
