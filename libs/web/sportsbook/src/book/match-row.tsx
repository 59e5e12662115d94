import { type BookMatch, matchIdsIn } from '@pavilion/contract/sportsbook';
import { ChevronRight } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { OddsRow } from '../prices/markets';
import styles from './book.module.css';
import { MatchMeta, MatchSides } from './match-head';

type MatchRowProps = { match: BookMatch; isStale: boolean };

export const MatchRow = memo(function MatchRow({ match, isStale }: MatchRowProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const { name, eventKey, hasBuilder } = match;
  const [main, ...others] = match.markets;
  const more = `${hasBuilder ? `${t('market.builder')} · ` : ''}+${others.length}`;

  return (
    <li className={styles.match} aria-label={name}>
      <MatchMeta match={match} />
      {others.length > 0 && (
        <Link
          to={`/sportsbook2/${matchIdsIn(eventKey).gameId}`}
          className={styles.more}
          aria-label={`${more}: ${t('book.more', { name })}`}
        >
          {more}
          <ChevronRight size={16} aria-hidden />
        </Link>
      )}
      <MatchSides match={match} />
      <div className={styles.main}>{main && <OddsRow event={name} market={main} isStale={isStale} />}</div>
      {match.credit && <small className={styles.credit}>{match.credit}</small>}
    </li>
  );
});
