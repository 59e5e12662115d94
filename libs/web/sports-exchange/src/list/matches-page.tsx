import { PageTurner, useIsDesktop } from '@pavilion/app-kit';
import { SPORTS } from '@pavilion/contract/matches';
import { SlowOffScreen } from '@pavilion/realtime';
import { PageHeading } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigationType, useSearchParams } from 'react-router-dom';
import { useMatches } from '../api/matches';
import { SportIcon } from '../art/sport-icon';
import { FavouriteButton } from '../favourites/favourite-button';
import { competitionFavourite, matchFavourite } from '../favourites/use-favourites';
import styles from '../page.module.css';
import { WithOwnPrices } from '../prices/with-own-prices';
import { usePickForSlip } from '../slip/use-slip';
import { TopMatches } from './landing-matches';
import { ListFilters } from './list-filters';
import { FAVOURITES, type ListFilter, sportName } from './match-filter';
import { MatchGroup } from './match-group';
import { MatchList } from './match-list';
import { NoMatches } from './no-matches';
import { useMatchSections } from './use-match-sections';

/** Changes when a link or the Back button changes the address, and not when the page's own filters do. */
function useArrivalKey(): string {
  const { key } = useLocation();
  const [arrival, setArrival] = useState(key);
  if (useNavigationType() !== 'REPLACE' && arrival !== key) setArrival(key);
  return arrival;
}

function MatchesPage({ inPlayOnly, firstSport }: { inPlayOnly: boolean; firstSport?: string }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [query, setQuery] = useSearchParams();
  const onPick = usePickForSlip();
  const matches = useMatches();

  const filter: ListFilter = { sport: firstSport, ...Object.fromEntries(query) };
  const { sport, competition } = filter;
  const offered = matches.data?.filter(({ phase }) => !inPlayOnly || phase === 'in_play') ?? [];
  // A phone has no room for a heading over every match in play.
  const byCompetition = (useIsDesktop() && inPlayOnly) || Boolean(sport);
  const { sections, found, page, hasNext } = useMatchSections(offered, filter, byCompetition);
  const show = (next: ListFilter, replace: boolean): void =>
    setQuery(
      Object.entries(next).filter(([name, value]) => value || (name === 'sport' && firstSport)),
      { replace },
    );
  const turnTo = (next: number): void => show({ ...filter, page: String(next) }, false);

  function title(): string {
    if (competition) return competition;
    if (inPlayOnly) return t('filter.inPlayTitle');
    if (sport === FAVOURITES) return t('favourites.title');
    return sport ? sportName(t, Number(sport)) : t('filter.title');
  }

  return (
    <div className={`${styles.page} ${styles.long}`}>
      <PageHeading className={styles.title} title={title()} />
      <ListFilters
        key={useArrivalKey()}
        matches={offered}
        filter={filter}
        onChange={(next) => show({ ...next, page: '' }, true)}
      />
      <p className="visually-hidden" role="status">
        {filter.q && matches.data && t('search.found', { count: found })}
      </p>
      <WithOwnPrices>
        {sections.map(({ key, title, isCompetition, matches: group }) => (
          <MatchGroup
            key={key}
            title={title}
            icon={isCompetition && <SportIcon sportId={group[0].sportId} />}
            action={isCompetition && <FavouriteButton id={competitionFavourite(group[0])} name={title} />}
            matches={group}
            onPick={onPick}
            Around={SlowOffScreen}
            corner={(match) => <FavouriteButton id={matchFavourite(match)} name={match.name} />}
          />
        ))}
      </WithOwnPrices>
      {found === 0 && (
        <MatchList
          matches={{ ...matches, data: matches.data && [] }}
          onPick={onPick}
          empty={
            <NoMatches filter={filter} inPlayOnly={inPlayOnly} hasOthers={Boolean(matches.data?.length)} />
          }
        />
      )}
      <PageTurner
        isUndated
        scrollsToTop
        page={page}
        onPrevious={page > 1 ? () => turnTo(page - 1) : undefined}
        onNext={hasNext ? () => turnTo(page + 1) : undefined}
      />
    </div>
  );
}

export const HomeMatches = (): ReactNode => (
  <WithOwnPrices>
    <TopMatches limit={8} onPick={usePickForSlip()} />
  </WithOwnPrices>
);
export const SportsPage = (): ReactNode => <MatchesPage inPlayOnly={false} />;
export const CricketPage = (): ReactNode => (
  <MatchesPage inPlayOnly={false} firstSport={String(SPORTS.cricket.id)} />
);
export const InPlayPage = (): ReactNode => <MatchesPage inPlayOnly />;
