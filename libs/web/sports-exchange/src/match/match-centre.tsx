import { type ListedMatch, useWatchMatch } from '@pavilion/realtime';
import { buttonClass, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useLeadingMatches } from '../list/leading-matches';
import styles from '../page.module.css';
import { matchPath } from '../prices/selection';
import { Scoreboard } from '../score/scoreboard';

function Followed({ match }: { match: ListedMatch }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  useWatchMatch(match.gameId, 'summary');
  return (
    <section className={styles.centre}>
      <Scoreboard match={match} isInset />
      <Link className={buttonClass()} to={matchPath(match.gameId)}>
        {t('match.enter')}
      </Link>
    </section>
  );
}

/** The scoreboard of the match that the brand leads with. The list of matches tells of a failure, or of none. */
export function MatchCentre(): ReactNode {
  const { data, error } = useLeadingMatches();
  if (!data) return !error && <Skeleton className={styles.block} />;
  const match = data.find(({ phase }) => phase !== 'finished');
  return match && <Followed key={match.gameId} match={match} />;
}
