import { ALERT_KINDS, ALERT_TITLES } from '@pavilion/contract/risk';
import { Segmented } from '@pavilion/ui-kit';
import { Siren, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import {
  optionsOf,
  Page,
  PanelButton,
  Queue,
  Select,
  useBrandFilter,
  useChoice,
  useList,
  When,
} from '../../kit';
import { AlertReview } from './alert-review';
import { AlertStatus, namesIn } from './alert-status';
import { ThresholdsPanel } from './thresholds-panel';

const POLL_MS = 10_000;
const STATUSES = [
  { value: 'open', label: 'Open' },
  { value: 'holding', label: 'Holding payouts' },
  { value: 'reviewed', label: 'Reviewed' },
] as const;
const KINDS = [{ value: 'all', label: 'Every kind' } as const, ...optionsOf(ALERT_KINDS, ALERT_TITLES)];
const EMPTY = { open: 'No open alerts', holding: 'No alert holds a payout', reviewed: 'No reviewed alerts' };

export function AlertsPage(): ReactElement {
  const [status, kind] = [useChoice('status', 'open', STATUSES), useChoice('kind', 'all', KINDS)];
  const query = {
    brandId: useBrandFilter(),
    status: status.value,
    kind: kind.value === 'all' ? undefined : kind.value,
  };
  const alerts = useList('/admin/alerts', { query }, { dated: 'Raised', pollMs: POLL_MS });
  return (
    <Page
      title="Alerts"
      description="None blocks a player. Some hold withdrawals until you review them."
      actions={
        <>
          <Segmented label="Status" {...status} />
          <PanelButton
            variant="secondary"
            icon={<SlidersHorizontal />}
            panel={(close) => <ThresholdsPanel onClose={close} />}
          >
            Thresholds
          </PanelButton>
        </>
      }
    >
      <Queue
        paged={alerts}
        caption="Alerts"
        filters={<Select label="Kind" {...kind} />}
        empty={{
          icon: <Siren />,
          title: EMPTY[status.value] + (query.kind ? ' of this kind' : ''),
          description: 'Accounts, bets and payments are checked every few seconds.',
        }}
        summary={(alert) => ({
          title: ALERT_TITLES[alert.kind],
          aside: <AlertStatus alert={alert} />,
          brandId: alert.players[0]?.brandId,
          detail: (
            <>
              <span>{namesIn(alert)}</span>
              <When at={alert.openedAt} />
            </>
          ),
        })}
        itemPath="/admin/alerts/:id"
        ending={({ review }) => review && { status: review.outcome ?? 'closed', by: review.by }}
      >
        {(alert) => <AlertReview alert={alert} />}
      </Queue>
    </Page>
  );
}

export function OneAlert(): ReactElement {
  return <Navigate replace to={`/alerts?id=${Number(useParams().id)}`} />;
}
