import type { BetWithCounterparties, Counterparty } from '@pavilion/contract/risk';
import { Card, type Column, DataTable, EmptyState } from '@pavilion/ui-kit';
import { Handshake } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  Described,
  Facts,
  formatDateTime,
  inWords,
  Loaded,
  Money,
  moneyColumn,
  Muted,
  PageLink,
  Panel,
  PanelButton,
  PlayerLink,
  Stack,
  useCan,
  useGet,
  When,
} from '../../kit';

function Party({ party, bet, isCross, matchedAt }: Counterparty): ReactElement {
  const terms = bet && `${inWords(bet.type)} ${bet.selectionName}`;
  const detail = [terms, isCross && 'cross-matched', formatDateTime(matchedAt)].filter(Boolean).join(' · ');
  const unnamed = party === 'house' ? 'The house' : 'A player of another brand';
  return (
    <Described detail={detail}>
      {bet ? <PlayerLink id={bet.playerId}>{bet.username}</PlayerLink> : unnamed}
    </Described>
  );
}

function BetView({ bet }: { bet: BetWithCounterparties }): ReactElement {
  const { brandId, counterparties, moreCounterparties } = bet;
  return (
    <Stack>
      <Facts
        facts={{
          Player: <PlayerLink id={bet.playerId}>{bet.username}</PlayerLink>,
          Market: `${bet.matchName}, ${bet.marketName}`,
          Bet: `${inWords(bet.type)} ${bet.selectionName} at ${bet.odds}`,
          Placed: <When at={bet.placedAt} />,
          Stake: <Money value={bet.stake} brandId={brandId} />,
          Matched: <Money value={bet.matchedStake} brandId={brandId} />,
        }}
      />
      <Card flush title="Matched with">
        <DataTable
          caption="Counterparties"
          rows={counterparties.map((each, place) => ({ ...each, place }))}
          rowKey={({ place }) => place}
          empty={<EmptyState icon={<Handshake />} title="Nobody has matched it" />}
          columns={[
            { header: 'Counterparty', primary: true, cell: (each) => <Party {...each} /> },
            { header: 'Odds', align: 'end', cell: ({ odds }) => odds },
            moneyColumn('stake', 'Stake', { brandId }),
          ]}
        />
      </Card>
      {moreCounterparties > 0 && <Muted>And {moreCounterparties} smaller ones.</Muted>}
      <PageLink to={`/market-bets/${bet.marketId}`}>All bets in this market</PageLink>
    </Stack>
  );
}

function BetPanel({ betId, onClose }: { betId: number; onClose: () => void }): ReactElement {
  return (
    <Panel title={`Bet #${betId}`} onClose={onClose}>
      <Loaded query={useGet('/admin/bets/:id', { params: { id: betId } })}>
        {(bet) => <BetView bet={bet} />}
      </Loaded>
    </Panel>
  );
}

/** Opens a bet with whoever took its other side, for staff who may see that. */
export function CounterpartiesButton({ betId, label }: { betId: number; label?: string }): ReactNode {
  if (!useCan()('GET /admin/bets/:id')) return null;
  return (
    <PanelButton
      variant="secondary"
      size="sm"
      aria-label={label ?? `Counterparty of bet #${betId}`}
      panel={(close) => <BetPanel betId={betId} onClose={close} />}
    >
      {label ?? 'Counterparty'}
    </PanelButton>
  );
}

export const counterpartyColumn: Column<{ betId: number; matchedStake: number }> = {
  header: 'Counterparty',
  hideHeader: true,
  align: 'end',
  cell: ({ betId, matchedStake }) => matchedStake > 0 && <CounterpartiesButton betId={betId} />,
};
