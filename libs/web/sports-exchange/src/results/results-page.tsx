import { PageTurner, useFormat } from '@pavilion/app-kit';
import { usePager } from '@pavilion/api-client';
import type { MatchResult } from '@pavilion/contract/betting';
import { useRealtimeEvent } from '@pavilion/realtime';
import { Button, buttonClass, Card, EmptyState, PageHeading } from '@pavilion/ui-kit';
import { CalendarSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { exchange } from '../api/client';
import { WhenLoaded } from '../centre/when-loaded';
import { distinct } from '../list/match-filter';
import page from '../page.module.css';
import styles from './result-list.module.css';
import { ResultRow } from './result-row';
import { filterIn, queryOf, type ResultsFilter } from './results-filter';
import { ResultsFilters } from './results-filters';

const resultsQuery = exchange.get('/bet/results');

function Days({ matches }: { matches: MatchResult[] }): ReactNode {
  const format = useFormat();
  const dayOf = ({ finishedAt }: MatchResult): string => format.date(finishedAt);
  return (
    <>
      {distinct(matches.map(dayOf)).map((day) => (
        <section key={day} className={styles.days} aria-label={day}>
          <h2>{day}</h2>
          <ul>
            {matches
              .filter((match) => dayOf(match) === day)
              .map((match) => (
                <ResultRow key={match.gameId} match={match} />
              ))}
          </ul>
        </section>
      ))}
      {distinct(matches.flatMap(({ credit }) => credit ?? [])).map((credit) => (
        <small key={credit} className={styles.credit}>
          {credit}
        </small>
      ))}
    </>
  );
}

/** Finished matches, by day, sport and search. */
export function ResultsPage(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [params, setParams] = useSearchParams();
  const filter = filterIn(params);
  const query = queryOf(filter);
  const pager = usePager(query);
  const { currentData, error, refetch } = resultsQuery.useQuery(
    { query: { ...query, cursor: pager.cursor } },
    { refetchOnMountOrArgChange: true },
  );
  useRealtimeEvent('matches_changed', () => void refetch());
  const change = (next: Partial<ResultsFilter>): void =>
    setParams(
      Object.entries(next).filter(([, value]) => value),
      { replace: true },
    );

  const none = Object.values(filter).some(Boolean) ? (
    <EmptyState
      icon={<CalendarSearch />}
      title={t('results.noneFound')}
      description={t('results.kept')}
      action={
        <Button variant="secondary" onClick={() => change({})}>
          {t('results.all')}
        </Button>
      }
    />
  ) : (
    <EmptyState
      icon={<CalendarSearch />}
      title={t('results.none')}
      action={
        <Link className={buttonClass({ variant: 'secondary' })} to="/sports">
          {t('list.all')}
        </Link>
      }
    />
  );

  return (
    <div className={page.page}>
      <PageHeading title={t('list.finished')} />
      <ResultsFilters filter={filter} onChange={change} />
      <WhenLoaded loaded={{ data: currentData, error, retry: () => void refetch() }}>
        {({ items }) => (items.length > 0 ? <Days matches={items} /> : <Card>{none}</Card>)}
      </WhenLoaded>
      <PageTurner {...pager.turns(currentData?.nextCursor)} scrollsToTop />
    </div>
  );
}
