import type { BetsQuery } from '@pavilion/contract/betting';
import { buttonClass, Card, EmptyState } from '@pavilion/ui-kit';
import { ReceiptText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useBets } from '../api/bets';
import { CashOutOfBet } from '../cash-out/cash-out-of-bet';
import { PagePager } from '../page-pager';
import { LoadedBets } from './loaded-bets';

const PAGE_SIZE = 25;

/** Give it a `key` that changes with the query, so that a new filter starts on its first page. */
export function PagedBets({ query }: { query: BetsQuery }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  /** The cursor of each page after the first, up to the one in view. */
  const [cursors, setCursors] = useState<string[]>([]);
  const bets = useBets({ ...query, limit: PAGE_SIZE, cursor: cursors.at(-1) });
  const next = bets.data?.nextCursor;
  const { state, ...filter } = query;
  const isFiltered = Object.values(filter).some(Boolean);

  return (
    <>
      <Card flush>
        <LoadedBets
          bets={bets}
          actionFor={(bet) => state === 'open' && <CashOutOfBet bet={bet} />}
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
        />
      </Card>
      <PagePager
        page={cursors.length + 1}
        hasNext={Boolean(next)}
        onTurn={(page) => setCursors([...cursors, next ?? ''].slice(0, page - 1))}
      />
    </>
  );
}
