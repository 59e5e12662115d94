import { useHasRoute, useIsDesktop, useIsProviderMode } from '@pavilion/app-kit';
import type { HistoryFilter } from '@pavilion/contract/bet-history';
import { buttonClass, Card, EmptyState, PageHeading, Segmented } from '@pavilion/ui-kit';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { useTexts } from '../use-texts';
import { useLiveBets } from './api';
import { BetsActions } from './bet-groups';
import { betsFilterOf } from './bets-filter';
import { BetsFilters } from './bets-filters';
import { ExportButton } from './export-button';
import styles from './my-bets.module.css';
import { PagedBets } from './paged-bets';
import { ProfitCard } from './profit-card';

const STATES = ['open', 'settled', 'all'] as const;

function Bets({ filter, isFiltered }: { filter: HistoryFilter; isFiltered?: boolean }): ReactNode {
  const t = useTexts();
  const matchesAt = useHasRoute('/sports') ? '/sports' : '/sportsbook2';
  const state = filter.state ?? 'all';
  const empty = (
    <EmptyState
      icon={<ReceiptText />}
      title={t(`bets.none.${isFiltered ? 'filtered' : state}`)}
      action={
        <Link
          className={buttonClass({ variant: 'primary' })}
          to={isFiltered ? `/mybets?state=${state}` : matchesAt}
        >
          {t(isFiltered ? 'bets.clearFilters' : 'bets.findMatch')}
        </Link>
      }
    />
  );
  return (
    <Card flush>
      <PagedBets filter={filter} empty={empty} />
    </Card>
  );
}

function FilteredBets(): ReactNode {
  const t = useTexts();
  const [query, setQuery] = useSearchParams();
  const isDesktop = useIsDesktop();
  const state = STATES.find((each) => each === query.get('state')) ?? 'open';
  const narrowing = betsFilterOf(query);
  const filter = { ...narrowing, state: state === 'all' ? undefined : state };
  const isFiltered = Object.values(narrowing).some(Boolean);
  const change = (values: Record<string, string>): void =>
    setQuery(
      Object.entries({ ...Object.fromEntries(query), ...values }).filter(([, each]) => each),
      { replace: true },
    );

  return (
    <>
      <PageHeading
        title={t('bets.title')}
        actions={
          <>
            {/* They would also reach what a filter hides. */}
            {state !== 'settled' && !isFiltered && <BetsActions />}
            <Segmented
              label={t('list.show')}
              options={STATES.map((value) => ({ value, label: t(`list.state.${value}`) }))}
              value={state}
              onChange={(value) => change({ state: value })}
            />
          </>
        }
      />
      <BetsFilters query={query} onChange={change} />
      <div className={styles.columns}>
        {(isDesktop || state === 'settled') && <ProfitCard filter={narrowing} />}
        <div className={styles.page}>
          <Bets filter={filter} isFiltered={isFiltered} />
          <ExportButton filter={filter} />
        </div>
      </div>
    </>
  );
}

/** The bets of every sports product. Another provider filters and sums nothing, so there they are a bare list. */
export function MyBetsPage(): ReactNode {
  const t = useTexts();
  useLiveBets();
  return (
    <div className={styles.page}>
      {useIsProviderMode() ? (
        <>
          <PageHeading title={t('bets.title')} />
          <Bets filter={{}} />
        </>
      ) : (
        <FilteredBets />
      )}
    </div>
  );
}
