import { usePager } from '@pavilion/api-client';
import { BetList } from '@pavilion/bet-slip';
import type { BetsQuery } from '@pavilion/contract/betting';
import { buttonClass, Card, EmptyState } from '@pavilion/ui-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useBets } from '../api/bets';
import { CashOutOfBet } from '../cash-out/cash-out';
import { BetsByMarket } from './bets-by-market';

const PAGE_SIZE = 25;

export function PagedBets({ query }: { query: BetsQuery }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const pager = usePager(query);
  const { data, error, retry } = useBets({ ...query, limit: PAGE_SIZE, cursor: pager.cursor });
  const { state, ...filter } = query;
  const isFiltered = Object.values(filter).some(Boolean);

  return (
    <Card flush>
      <BetList
        bets={data?.items}
        error={error}
        onRetry={retry}
        paging={{ ...pager.turns(data?.nextCursor), scrollsToTop: true }}
        empty={
          <EmptyState
            icon={<ReceiptText />}
            title={t(`bets.none.${isFiltered ? 'filtered' : (state ?? 'any')}`)}
            action={
              <Link
                className={buttonClass({ variant: 'primary' })}
                to={isFiltered ? `/mybets?state=${state}` : '/sports'}
              >
                {isFiltered ? t('bets.clearFilters') : t('bets.findMatch')}
              </Link>
            }
          />
        }
      >
        {(bets) => (
          <BetsByMarket bets={bets} actionFor={(bet) => state === 'open' && <CashOutOfBet bet={bet} />} />
        )}
      </BetList>
    </Card>
  );
}
