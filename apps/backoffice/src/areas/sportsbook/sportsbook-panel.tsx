import type { SportsbookLeg } from '@pavilion/contract/sportsbook';
import { EmptyState, Segmented } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  inWords,
  Money,
  moneyColumn,
  Muted,
  PagedTable,
  type PlayerPanelProps,
  Row,
  Stack,
  StatusBadge,
  useFilter,
  usePaged,
  When,
} from '../../kit';
import styles from './sportsbook.module.css';

const STATES = [
  { value: 'open', label: 'Open' },
  { value: 'settled', label: 'Past bets' },
] as const;

function Leg({ selection, odds, event, market, result, winners }: SportsbookLeg): ReactElement {
  const outcome = winners > 1 ? `dead heat of ${winners}` : result;
  return (
    <span className={styles.lines}>
      {`${selection.name} at ${odds}`}
      <Muted>{`${event}, ${market.name}${outcome ? `: ${outcome}` : ''}`}</Muted>
    </span>
  );
}

export function SportsbookPanel({ player: { id, currency } }: PlayerPanelProps): ReactElement {
  const [state, setState] = useFilter(
    'state',
    'open',
    STATES.map(({ value }) => value),
  );
  return (
    <Stack>
      <Row>
        <Segmented label="Which bets" value={state} options={STATES} onChange={setState} />
      </Row>
      <PagedTable
        paged={usePaged('/admin/players/:id/sportsbook-bets', { params: { id }, query: { state } })}
        caption="Sportsbook bets"
        rowKey={(bet) => bet.id}
        empty={
          <EmptyState
            icon={<Ticket />}
            title={`No ${state === 'open' ? 'open' : 'past'} sportsbook bets`}
            description="Singles and accumulators show here with their legs."
          />
        }
        columns={[
          {
            key: 'legs',
            header: 'Selections',
            primary: true,
            cell: ({ legs }) => (
              <span className={styles.lines}>
                {legs.map((leg) => (
                  <Leg key={leg.marketKey} {...leg} />
                ))}
              </span>
            ),
          },
          { key: 'id', header: 'Bet', cell: (bet) => `#${bet.id}` },
          { key: 'at', header: 'Placed', cell: ({ placedAt }) => <When at={placedAt} /> },
          {
            key: 'status',
            header: 'Status',
            cell: ({ status, lapseReason }) => (
              <>
                <StatusBadge status={status} /> {lapseReason && <Muted>{inWords(lapseReason)}</Muted>}
              </>
            ),
          },
          { key: 'odds', header: 'Odds', align: 'end', cell: ({ odds }) => odds },
          moneyColumn('stake', 'Stake', { currency }),
          {
            key: 'returns',
            header: state === 'open' ? 'To return' : 'Returned',
            align: 'end',
            cell: ({ returns }) => <Money value={returns} currency={currency} />,
          },
        ]}
      />
    </Stack>
  );
}
