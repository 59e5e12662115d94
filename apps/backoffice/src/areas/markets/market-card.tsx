import type { StaffMarket } from '@pavilion/contract/betting';
import { Button, Card, CommitButton, Notice } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { Gavel, Pause, PencilLine, Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatNumber, Muted, PageLink, Row, showFailure, Stack, usePost } from '../../kit';
import { MarketBadge } from './badges';
import { HouseBookView } from './house-book';
import styles from './markets.module.css';
import { KIND_NAMES, poolName } from './wording';

interface PriceRow {
  name: string;
  back: number | null | undefined;
  lay: number | null | undefined;
}

function rowsOf({ kind, runners, rates, quote }: StaffMarket): PriceRow[] {
  if (kind === 'fancy') {
    return [
      { name: 'Line', back: quote?.yes.line, lay: quote?.no.line },
      { name: 'Rate', back: quote?.yes.rate, lay: quote?.no.rate },
    ];
  }
  return runners.map(({ name, removed, back, lay }, index) => ({
    name: removed ? `${name} (removed)` : name,
    back: kind === 'bookmaker' ? rates?.[index]?.back : back[0]?.price,
    lay: kind === 'bookmaker' ? rates?.[index]?.lay : lay[0]?.price,
  }));
}

function Prices({ market }: { market: StaffMarket }): ReactElement {
  const isFancy = market.kind === 'fancy';
  const sides = isFancy ? (['lay', 'back'] as const) : (['back', 'lay'] as const);
  const headings = isFancy ? { back: 'Yes', lay: 'No' } : { back: 'Back', lay: 'Lay' };
  return (
    <table className={styles.prices} aria-label={`Prices of ${market.name}`}>
      <thead>
        <tr>
          <th scope="col">
            {{ match_odds: 'Best play-money odds', bookmaker: 'Rates', fancy: 'Quote' }[market.kind]}
          </th>
          {sides.map((side) => (
            <th key={side} scope="col">
              {headings[side]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rowsOf(market).map((row) => (
          <tr key={row.name}>
            <th scope="row">{row.name}</th>
            {sides.map((side) => (
              <td key={side} className={clsx(row[side] && styles[side])}>
                {row[side] ? formatNumber(row[side]) : <Muted>None</Muted>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It asks nothing first, because a suspension cannot wait and is easily undone. */
function SuspendButton({ market: { marketId, suspendedByStaff } }: { market: StaffMarket }): ReactElement {
  const setStatus = usePost('/admin/markets/:id/status');
  const [isBusy, setBusy] = useState(false);
  function toggle(): void {
    setBusy(true);
    setStatus({ params: { id: marketId }, body: { status: suspendedByStaff ? 'open' : 'suspended' } })
      .catch(showFailure)
      .finally(() => setBusy(false));
  }
  return (
    <CommitButton
      meaning={String(suspendedByStaff)}
      size="sm"
      variant="secondary"
      icon={suspendedByStaff ? <Play /> : <Pause />}
      busy={isBusy}
      onClick={toggle}
    >
      {suspendedByStaff ? 'Reopen' : 'Suspend'}
    </CommitButton>
  );
}

interface MarketCardProps {
  market: StaffMarket;
  /** Both are left out for staff who may only look. */
  onQuote?: (market: StaffMarket) => void;
  onSettle?: (market: StaffMarket) => void;
}

export function MarketCard({ market, onQuote, onSettle }: MarketCardProps): ReactElement {
  const isWaiting = market.review !== null;
  return (
    <Card
      aria-label={`${market.name} (${market.marketId})`}
      title={market.name}
      description={
        market.kind === 'match_odds' ? 'On the exchange' : `${KIND_NAMES[market.kind]}, against the house`
      }
      action={<MarketBadge market={market} />}
    >
      <Stack>
        {isWaiting ? <Notice tone="warning">{market.review}</Notice> : <Prices market={market} />}
        {market.books.map((book) => (
          <HouseBookView key={poolName(book)} book={book} />
        ))}
        {market.books.length === 0 && <Muted>No bet is matched yet.</Muted>}
        <PageLink to={`/market-bets/${market.marketId}`}>All bets</PageLink>
        {onQuote && onSettle && (
          <Row>
            {!isWaiting && market.kind !== 'match_odds' && (
              <Button size="sm" variant="secondary" icon={<PencilLine />} onClick={() => onQuote(market)}>
                Quote
              </Button>
            )}
            {!isWaiting && <SuspendButton market={market} />}
            <Button
              size="sm"
              variant={isWaiting ? 'primary' : 'secondary'}
              icon={<Gavel />}
              onClick={() => onSettle(market)}
            >
              Settle or void
            </Button>
          </Row>
        )}
      </Stack>
    </Card>
  );
}
