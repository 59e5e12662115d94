import { Badge } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import {
  brandColumn,
  inWords,
  moneyColumn,
  Page,
  PagedTable,
  PageLink,
  PlayerLink,
  useBrandFilter,
  useCan,
  useGet,
  useList,
  When,
} from '../../kit';
import { counterpartyColumn } from './counterparties';

const PATH = '/admin/markets/:id/bets';

export function MarketBetsPage(): ReactElement {
  const params = { id: Number(useParams().id) };
  const market = useGet(PATH, { params, query: { limit: 1 } }).data;
  const bets = useList(PATH, { params, query: { brandId: useBrandFilter() } }, { dated: 'Placed' });
  const canSeeMatch = useCan()('GET /admin/matches/:id');
  return (
    <Page
      title={market ? `Bets on ${market.marketName}` : 'Bets'}
      description={
        market &&
        (canSeeMatch ? (
          <PageLink to={`/markets/${market.gameId}`}>{market.matchName}</PageLink>
        ) : (
          market.matchName
        ))
      }
    >
      <PagedTable
        paged={bets}
        caption="Bets in this market"
        rowKey={({ betId }) => betId}
        empty={{ icon: <Ticket />, title: 'No player has bet in this market' }}
        columns={[
          {
            header: 'Player',
            primary: true,
            cell: ({ playerId, username }) => <PlayerLink id={playerId}>{username}</PlayerLink>,
          },
          brandColumn,
          { header: 'Placed', cell: ({ placedAt }) => <When at={placedAt} /> },
          { header: 'Selection', cell: ({ selectionName }) => selectionName },
          {
            header: 'Odds',
            cell: ({ type, odds }) => <Badge tone={type}>{`${inWords(type)} ${odds}`}</Badge>,
          },
          moneyColumn('stake', 'Stake'),
          moneyColumn('matchedStake', 'Matched'),
          counterpartyColumn,
        ]}
      />
    </Page>
  );
}
