import { useIsProviderMode } from '@pavilion/app-kit';
import { SkeletonRows } from '@pavilion/ui-kit';
import { LayoutList, ListChecks, Radio, Star } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { useMatches } from '../api/matches';
import { SportIcon } from '../art/sport-icon';
import { isFavourite, useFavourites } from '../favourites/use-favourites';
import { matchPath } from '../prices/selection';
import { useLeadingMatches } from './leading-matches';
import { distinct, FAVOURITES, sportName, sportsPath } from './match-filter';
import { useSportsOf } from './sport-order';
import styles from './sports-rail.module.css';

const MATCHES_SHOWN = 6;

interface RailLinkProps {
  to: string;
  label: string;
  icon?: ReactNode;
  count?: number;
}

function RailLink({ to, label, icon, count }: RailLinkProps): ReactNode {
  const { pathname, search } = useLocation();
  return (
    <Link
      className={icon ? styles.link : styles.child}
      to={to}
      aria-current={pathname + search === to ? 'page' : undefined}
    >
      {icon}
      <span>{label}</span>
      {count !== undefined && <small>{count}</small>}
    </Link>
  );
}

/** The sports and competitions that have matches, with how many are still to be decided. */
export function SportsRail(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { data, error } = useMatches();
  const isProviderMode = useIsProviderMode();
  const { ids } = useFavourites();
  const open = data?.filter(({ phase }) => phase !== 'finished') ?? [];
  const sports = useSportsOf(open);
  const leading = useLeadingMatches().data ?? [];
  if (!data) return !error && <SkeletonRows rows={5} label={t('loading')} />;

  const live = open.filter(({ phase }) => phase === 'in_play');
  const favourites = open.filter((match) => isFavourite(ids, match));
  const linksTo = (matches: typeof open): ReactNode =>
    matches
      .slice(0, MATCHES_SHOWN)
      .map(({ gameId, name }) => <RailLink key={gameId} to={matchPath(gameId)} label={name} />);
  return (
    <nav className={styles.rail} aria-label={t('rail.label')}>
      <RailLink to="/sports" icon={<LayoutList size={18} />} label={t('list.all')} count={open.length} />
      <RailLink to="/inplay" icon={<Radio size={18} />} label={t('list.in_play')} count={live.length} />
      {linksTo(leading.filter(({ phase }) => phase === 'in_play'))}
      <RailLink
        to={sportsPath(FAVOURITES)}
        icon={<Star size={18} />}
        label={t('favourites.title')}
        count={favourites.length}
      />
      {linksTo(favourites)}
      {!isProviderMode && (
        <RailLink to="/results" icon={<ListChecks size={18} />} label={t('list.finished')} />
      )}
      {open.length > 0 && <h2>{t('filter.title')}</h2>}
      {sports.map((sportId) => {
        const competitions = open
          .filter((match) => match.sportId === sportId)
          .map((match) => match.competition);
        return (
          <Fragment key={sportId}>
            <RailLink
              to={sportsPath(sportId)}
              icon={<SportIcon sportId={sportId} />}
              label={sportName(t, sportId)}
              count={competitions.length}
            />
            {distinct(competitions.flatMap((name) => name || []))
              .sort()
              .map((name) => (
                <RailLink
                  key={name}
                  to={sportsPath(sportId, name)}
                  label={name}
                  count={competitions.filter((each) => each === name).length}
                />
              ))}
          </Fragment>
        );
      })}
    </nav>
  );
}
