import type { StaffMarket } from '@pavilion/contract/betting';
import { Badge, Card, type Column, DataTable } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { buttonColumn, Money, Muted, PageLink, Row } from '../../kit';
import styles from './markets.module.css';
import { KIND_NAMES, poolName, resultInWords } from './wording';

function amounts({ books }: StaffMarket, part: 'matched' | 'result'): ReactElement {
  if (books.length === 0) return <Muted>No bets</Muted>;
  return (
    <span className={styles.lines}>
      {books.map((book) => (
        <Money
          key={poolName(book)}
          value={book[part] ?? 0}
          currency={book.currency}
          signed={part === 'result'}
        />
      ))}
    </span>
  );
}

const COLUMNS: Column<StaffMarket>[] = [
  { header: 'Market', primary: true, cell: ({ name }) => name },
  { header: 'Kind', cell: ({ kind }) => KIND_NAMES[kind] },
  {
    header: 'Result',
    cell: (market) => (
      <Row>
        {market.result && resultInWords(market, market.result)}
        {market.revision > 0 && <Badge tone="warning">Resettled</Badge>}
        {!market.isPaid && <Badge tone="info">Being paid</Badge>}
      </Row>
    ),
  },
  { header: 'Matched', align: 'end', cell: (market) => amounts(market, 'matched') },
  { header: 'House result', align: 'end', cell: (market) => amounts(market, 'result') },
  {
    header: 'Bets',
    hideHeader: true,
    cell: ({ marketId }) => <PageLink to={`/market-bets/${marketId}`}>All bets</PageLink>,
  },
];

interface SettledMarketsProps {
  markets: readonly StaffMarket[];
  onResettle?: (market: StaffMarket) => void;
}

export function SettledMarkets({ markets, onResettle }: SettledMarketsProps): ReactElement {
  const action = onResettle && buttonColumn('Resettle', ({ name }) => name, onResettle);
  return (
    <Card flush title="Settled">
      <DataTable
        caption="Settled markets"
        columns={action ? [...COLUMNS, action] : COLUMNS}
        rows={markets}
        rowKey={({ marketId }) => marketId}
      />
    </Card>
  );
}
