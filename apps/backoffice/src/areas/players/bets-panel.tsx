import { Badge, EmptyState, Segmented } from '@pavilion/ui-kit';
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
import styles from './players.module.css';

const VIEWS = [
  { value: 'results', label: 'All results' },
  { value: 'open', label: 'Open' },
  { value: 'settled', label: 'Past bets' },
] as const;

function Subject({ title, detail }: { title: string; detail: string }): ReactElement {
  return (
    <span className={styles.lines}>
      {title}
      <Muted>{detail}</Muted>
    </span>
  );
}

function Results({ player: { id, currency } }: PlayerPanelProps): ReactElement {
  return (
    <PagedTable
      paged={usePaged('/admin/players/:id/results', { params: { id } })}
      caption="Results in every product"
      rowKey={(wager) => wager.id}
      empty={
        <EmptyState
          icon={<Ticket />}
          title="Nothing has been settled yet"
          description="Each settled market and game round shows here."
        />
      }
      columns={[
        {
          key: 'subject',
          header: 'Market or game',
          primary: true,
          cell: ({ subject, product, reference }) => (
            <Subject title={subject} detail={`${inWords(product)} · ${reference}`} />
          ),
        },
        { key: 'at', header: 'Settled', cell: ({ settledAt }) => <When at={settledAt} /> },
        { key: 'status', header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
        moneyColumn('staked', 'Staked', { currency }),
        moneyColumn('result', 'Net result', { currency, signed: true }),
      ]}
    />
  );
}

function SingleBets({
  player: { id, currency },
  state,
}: PlayerPanelProps & { state: 'open' | 'settled' }): ReactElement {
  return (
    <PagedTable
      paged={usePaged('/admin/players/:id/bets', { params: { id }, query: { state } })}
      caption="Bets on matches"
      rowKey={({ betId }) => betId}
      empty={
        <EmptyState
          icon={<Ticket />}
          title={`No ${state === 'open' ? 'open' : 'past'} bets on matches`}
          description="Exchange, bookmaker and fancy bets show here one by one."
        />
      }
      columns={[
        {
          key: 'bet',
          header: 'Bet',
          primary: true,
          cell: (bet) => <Subject title={bet.selectionName} detail={`${bet.matchName}, ${bet.marketName}`} />,
        },
        { key: 'at', header: 'Placed', cell: ({ placedAt }) => <When at={placedAt} /> },
        {
          key: 'odds',
          header: 'Odds',
          cell: ({ type, odds }) => <Badge tone={type}>{`${inWords(type)} ${odds}`}</Badge>,
        },
        { key: 'status', header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
        moneyColumn('stake', 'Stake', { currency }),
        moneyColumn('matchedStake', 'Matched', { currency }),
        {
          key: 'profit',
          header: 'Result',
          align: 'end',
          cell: ({ settlement }) =>
            settlement && <Money signed value={settlement.profit} currency={currency} />,
        },
      ]}
    />
  );
}

export function BetsPanel({ player }: PlayerPanelProps): ReactElement {
  const [view, setView] = useFilter(
    'view',
    'results',
    VIEWS.map(({ value }) => value),
  );
  return (
    <Stack>
      <Row>
        <Segmented label="Which bets" value={view} options={VIEWS} onChange={setView} />
      </Row>
      {view === 'results' ? <Results player={player} /> : <SingleBets player={player} state={view} />}
    </Stack>
  );
}
