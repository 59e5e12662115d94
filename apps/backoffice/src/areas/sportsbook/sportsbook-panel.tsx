import type { SportsbookLeg } from '@pavilion/contract/sportsbook';
import { Segmented } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  formatNumber,
  inWords,
  moneyColumn,
  Muted,
  PagedTable,
  type PlayerPanelProps,
  Row,
  Stack,
  StatusBadge,
  useChoice,
  useList,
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
  const filter = useChoice('state', 'open', STATES);
  const state = filter.value;
  return (
    <Stack>
      <Row>
        <Segmented label="Which bets" {...filter} />
      </Row>
      <PagedTable
        paged={useList(
          '/admin/players/:id/sportsbook-bets',
          { params: { id }, query: { state } },
          { dated: 'Placed' },
        )}
        caption="Sportsbook bets"
        rowKey={(bet) => bet.id}
        empty={{
          icon: <Ticket />,
          title: `No ${state === 'open' ? 'open' : 'past'} sportsbook bets`,
          description: 'Bets show here with their legs.',
        }}
        columns={[
          {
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
          {
            header: 'Bet',
            cell: ({ id, system, lines }) => `#${id}${system ? `, ${inWords(system)} of ${lines} bets` : ''}`,
          },
          { header: 'Placed', cell: ({ placedAt }) => <When at={placedAt} /> },
          {
            header: 'Status',
            cell: ({ status, lapseReason }) => (
              <>
                <StatusBadge status={status} /> {lapseReason && <Muted>{inWords(lapseReason)}</Muted>}
              </>
            ),
          },
          { header: 'Odds', align: 'end', cell: ({ odds }) => odds },
          moneyColumn('stake', 'Stake', { currency }),
          {
            header: 'Cashed out',
            align: 'end',
            cell: ({ cashedOut }) =>
              cashedOut && `${formatNumber(cashedOut.stake)} for ${formatNumber(cashedOut.amount)}`,
          },
          moneyColumn('returns', state === 'open' ? 'To return' : 'Returned', { currency }),
        ]}
      />
    </Stack>
  );
}
