import { Badge, Segmented } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Described,
  inWords,
  Money,
  moneyColumn,
  PagedTable,
  type PlayerPanelProps,
  Row,
  Stack,
  StatusBadge,
  useChoice,
  useList,
  When,
} from '../../kit';
import { counterpartyColumn } from '../markets/counterparties';

const VIEWS = [
  { value: 'results', label: 'All results' },
  { value: 'open', label: 'Open' },
  { value: 'settled', label: 'Past bets' },
] as const;

function Results({ player: { id, currency } }: PlayerPanelProps): ReactElement {
  return (
    <PagedTable
      paged={useList('/admin/players/:id/results', { params: { id } }, { dated: 'Settled' })}
      caption="Results in every product"
      rowKey={(wager) => wager.id}
      empty={{
        icon: <Ticket />,
        title: 'Nothing has been settled yet',
        description: 'Each settled market and game round shows here.',
      }}
      columns={[
        {
          header: 'Market or game',
          primary: true,
          cell: ({ subject, product, reference }) => (
            <Described detail={`${inWords(product)} · ${reference}`}>{subject}</Described>
          ),
        },
        { header: 'Settled', cell: ({ settledAt }) => <When at={settledAt} /> },
        { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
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
      paged={useList('/admin/players/:id/bets', { params: { id }, query: { state } }, { dated: 'Placed' })}
      caption="Bets on matches"
      rowKey={({ betId }) => betId}
      empty={{
        icon: <Ticket />,
        title: `No ${state === 'open' ? 'open' : 'past'} bets on matches`,
        description: 'Exchange, bookmaker and fancy bets show here one by one.',
      }}
      columns={[
        {
          header: 'Bet',
          primary: true,
          cell: (bet) => (
            <Described detail={`${bet.matchName}, ${bet.marketName}`}>{bet.selectionName}</Described>
          ),
        },
        { header: 'Placed', cell: ({ placedAt }) => <When at={placedAt} /> },
        { header: 'Odds', cell: ({ type, odds }) => <Badge tone={type}>{`${inWords(type)} ${odds}`}</Badge> },
        { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
        moneyColumn('stake', 'Stake', { currency }),
        moneyColumn('matchedStake', 'Matched', { currency }),
        {
          header: 'Result',
          align: 'end',
          cell: ({ settlement }) =>
            settlement && <Money signed value={settlement.profit} currency={currency} />,
        },
        counterpartyColumn,
      ]}
    />
  );
}

export function BetsPanel({ player }: PlayerPanelProps): ReactElement {
  const filter = useChoice('view', 'results', VIEWS);
  const view = filter.value;
  return (
    <Stack>
      <Row>
        <Segmented label="Which bets" {...filter} />
      </Row>
      {view === 'results' ? <Results player={player} /> : <SingleBets player={player} state={view} />}
    </Stack>
  );
}
