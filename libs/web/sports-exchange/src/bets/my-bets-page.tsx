import { Slot, useIsDesktop, useIsProviderMode } from '@pavilion/app-kit';
import { betsStateIn, BetsStateSwitch } from '@pavilion/bet-slip';
import { PageHeading } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useLiveBets } from '../api/bets';
import page from '../page.module.css';
import { betsFilterOf } from './bets-filter';
import { BetsFilters } from './bets-filters';
import { CancelAll } from './cancel-bet';
import styles from './my-bets-page.module.css';
import { PagedBets } from './paged-bets';
import { ProfitCard } from './profit-card';

function FilteredBets(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [query, setQuery] = useSearchParams();
  const isDesktop = useIsDesktop();
  const state = betsStateIn(query);
  const filter = betsFilterOf(query);
  const isFiltered = Object.values(filter).some(Boolean);
  const change = (name: string, value: string): void =>
    setQuery(
      Object.entries({ ...Object.fromEntries(query), [name]: value }).filter(([, each]) => each),
      { replace: true },
    );

  return (
    <>
      <PageHeading
        title={t('bets.title')}
        actions={
          <>
            {/* It would also cancel what a filter hides. */}
            {state === 'open' && !isFiltered && <CancelAll />}
            <BetsStateSwitch value={state} onChange={(value) => change('state', value)} />
          </>
        }
      />
      <BetsFilters query={query} onChange={change} />
      <div className={styles.columns}>
        {(isDesktop || state === 'settled') && <ProfitCard filter={filter} />}
        <div className={page.page}>
          <PagedBets query={{ state, ...filter }} />
          <Slot name="myBets" />
        </div>
      </div>
    </>
  );
}

/** Another provider filters and sums nothing, so there the bets are one list. */
export function MyBetsPage(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  useLiveBets();
  return (
    <div className={page.page}>
      {useIsProviderMode() ? (
        <>
          <PageHeading title={t('bets.title')} />
          <PagedBets query={{}} />
        </>
      ) : (
        <FilteredBets />
      )}
    </div>
  );
}
