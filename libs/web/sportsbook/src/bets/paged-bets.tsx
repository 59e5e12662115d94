import { usePager } from '@pavilion/api-client';
import { BetList, type BetsState } from '@pavilion/bet-slip';
import { EmptyState } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { betsQuery, useFollowBets } from '../api';
import { BookBets } from './book-bets';

interface PagedBetsProps {
  state: BetsState;
  limit: number;
  /** Offered when there are none. */
  nextStep?: ReactNode;
}

export function PagedBets({ state, limit, nextStep }: PagedBetsProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { cursor, turns } = usePager(state);
  const { currentData: page, error, refetch } = betsQuery.useQuery({ query: { state, limit, cursor } });
  useFollowBets();

  return (
    <BetList
      bets={page?.items}
      error={error}
      onRetry={() => void refetch()}
      paging={{ ...turns(page?.nextCursor), label: t('bets.pages') }}
      empty={
        <EmptyState
          icon={<Ticket />}
          title={t(`bets.none.${state}`)}
          description={t('bets.noneHint')}
          action={nextStep}
        />
      }
    >
      {(bets) => <BookBets bets={bets} />}
    </BetList>
  );
}
