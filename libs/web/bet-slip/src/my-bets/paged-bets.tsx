import { usePager } from '@pavilion/api-client';
import type { HistoryFilter } from '@pavilion/contract/bet-history';
import type { ReactNode } from 'react';
import { BetList } from '../bets/bet-list';
import { useBetPage } from './api';
import { BetGroups } from './bet-groups';
import { useWithCashedOut } from './use-with-cashed-out';

export const PAGE_SIZE = 25;

export function PagedBets({ filter, empty }: { filter: HistoryFilter; empty: ReactNode }): ReactNode {
  const pager = usePager(filter);
  const { page, error, retry } = useBetPage({ ...filter, limit: PAGE_SIZE, cursor: pager.cursor });
  const bets = useWithCashedOut(page?.items, JSON.stringify([filter, pager.cursor]));
  return (
    <BetList
      bets={bets}
      error={error}
      onRetry={retry}
      paging={{ ...pager.turns(page?.nextCursor), scrollsToTop: true }}
      empty={empty}
    >
      {(items) => <BetGroups items={items} place={filter.gameId ? 'match' : 'page'} />}
    </BetList>
  );
}
