import { APPROVAL_STATUSES } from '@pavilion/contract/staff';
import { SlidersHorizontal, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Money,
  optionsOf,
  Page,
  PanelButton,
  Queue,
  Row,
  Select,
  StatusBadge,
  useBrandFilter,
  useChoice,
  useList,
} from '../../kit';
import { ApprovalReviewPanel } from './approval-review';
import { ThresholdsPanel } from './thresholds-panel';
import { titleOf } from './wording';

const POLL_MS = 10_000;

export function ApprovalsPage(): ReactElement {
  const status = useChoice('status', 'pending', optionsOf([...APPROVAL_STATUSES, 'all'] as const));
  const shown = status.value === 'all' ? undefined : status.value;
  const query = { brandId: useBrandFilter(), status: shown };
  const approvals = useList('/admin/approvals', { query }, { pollMs: POLL_MS, dated: 'Asked' });
  const actions = (
    <Row>
      <Select hideLabel label="Status" {...status} />
      <PanelButton
        variant="secondary"
        icon={<SlidersHorizontal />}
        panel={(close) => <ThresholdsPanel onClose={close} />}
      >
        Thresholds
      </PanelButton>
    </Row>
  );
  return (
    <Page
      title="Approvals"
      description="Payouts and adjustments above a brand's threshold wait here for a second person."
      actions={actions}
    >
      <Queue
        paged={approvals}
        caption="Approvals"
        empty={{
          icon: <UsersRound />,
          title: shown === 'pending' ? 'Nothing waits for a second person' : `No ${shown ?? ''} approvals`,
          description: 'New ones appear here by themselves.',
        }}
        summary={(approval) => ({
          title: approval.player?.username ?? 'Threshold',
          aside: <Money value={approval.amount} brandId={approval.brandId} />,
          brandId: approval.brandId,
          detail: (
            <>
              <span>{titleOf(approval)}</span>
              {shown ? <span>by {approval.askedBy}</span> : <StatusBadge status={approval.status} />}
            </>
          ),
        })}
        itemPath="/admin/approvals/:id"
        ending={({ status, decidedBy }) => (status === 'pending' ? null : { status, by: decidedBy })}
      >
        {(approval) => <ApprovalReviewPanel approval={approval} />}
      </Queue>
    </Page>
  );
}
