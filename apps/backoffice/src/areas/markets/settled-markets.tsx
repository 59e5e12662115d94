import type { StaffMarket } from '@pavilion/contract/betting';
import { Badge, Button, Card, type Column, DataTable } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { Money, Muted, Row } from '../../kit';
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
  { key: 'market', header: 'Market', primary: true, cell: ({ name }) => name },
  { key: 'kind', header: 'Kind', cell: ({ kind }) => KIND_NAMES[kind] },
  {
    key: 'result',
    header: 'Result',
    cell: (market) => (
      <Row>
        {market.result && resultInWords(market, market.result)}
        {market.revision > 0 && <Badge tone="warning">Resettled</Badge>}
        {!market.isPaid && <Badge tone="info">Being paid</Badge>}
      </Row>
    ),
  },
  { key: 'matched', header: 'Matched', align: 'end', cell: (market) => amounts(market, 'matched') },
  { key: 'house', header: 'House result', align: 'end', cell: (market) => amounts(market, 'result') },
];

export function SettledMarkets({
  markets,
  onResettle,
}: {
  markets: readonly StaffMarket[];
  onResettle?: (market: StaffMarket) => void;
}): ReactElement {
  const action: Column<StaffMarket> = {
    key: 'action',
    header: 'Action',
    hideHeader: true,
    align: 'end',
    cell: (market) => (
      <Button
        size="sm"
        variant="secondary"
        aria-label={`Resettle ${market.name}`}
        onClick={() => onResettle?.(market)}
      >
        Resettle
      </Button>
    ),
  };
  return (
    <Card flush title="Settled">
      <DataTable
        caption="Settled markets"
        columns={onResettle ? [...COLUMNS, action] : COLUMNS}
        rows={markets}
        rowKey={({ marketId }) => marketId}
      />
    </Card>
  );
}
