import { usePager } from '@pavilion/api-client';
import { BetList, type BetsState, betsStateIn, BetsStateSwitch } from '@pavilion/bet-slip';
import { buttonClass, Card, EmptyState } from '@pavilion/ui-kit';
import { Ticket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { betsQuery, useFollowBets } from '../api';
import { BookBets } from './book-bets';

interface PagedBetsProps {
  state: BetsState;
  limit: number;
  /** Offered when there are none. */
  nextStep?: ReactNode;
}

function PagedBets({ state, limit, nextStep }: PagedBetsProps): ReactNode {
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

export function BetsCard(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [state, setState] = useState<BetsState>('open');
  return (
    <Card flush title={t('bets.mine')} action={<BetsStateSwitch value={state} onChange={setState} />}>
      <PagedBets state={state} limit={5} />
    </Card>
  );
}

/** On My Bets, where it follows that page's choice of open or settled. */
export function MyBetsSection(): ReactNode {
  const { t } = useTranslation('sportsbook');
  const state = betsStateIn(useSearchParams()[0]);
  const link = (
    <Link to="/sportsbook2" className={buttonClass({ variant: 'secondary' })}>
      {t('bets.browse')}
    </Link>
  );
  return (
    <Card flush title={t('bets.title')}>
      <PagedBets state={state} limit={10} nextStep={link} />
    </Card>
  );
}
