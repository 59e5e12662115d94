import { EmptyState, ErrorState, SidePanel, SkeletonRows } from '@pavilion/ui-kit';
import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { useMatches } from '../api/matches';
import { SportIcon } from '../art/sport-icon';
import { sportName } from '../list/match-filter';
import { MatchLabels } from '../list/match-labels';
import { matchPath } from '../prices/selection';
import { searchMatches } from './match-search';
import styles from './search.module.css';
import { SearchField } from './search-field';

const RESULTS_SHOWN = 20;

/** Finds a match from any page. Enter opens the first one. */
export function SearchPanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const { data, error, retry } = useMatches();
  const found = data && searchMatches(data, typed, (sportId) => sportName(t, sportId));

  function results(): ReactNode {
    if (!found && error)
      return <ErrorState title={t('list.failed')} retryLabel={t('retry')} onRetry={retry} />;
    if (!found) return <SkeletonRows rows={5} label={t('loading')} />;
    if (found.length === 0)
      return <EmptyState icon={<SearchX />} title={t('search.none')} description={t('search.noneHint')} />;
    return (
      <ul className={styles.results}>
        {found.slice(0, RESULTS_SHOWN).map((match) => (
          <li key={match.gameId}>
            <Link className={styles.result} to={matchPath(match.gameId)} onClick={onClose}>
              <SportIcon sportId={match.sportId} />
              <b>{match.name}</b>
              <small>
                <MatchLabels match={match} phase={match.phase} />
                <span>{match.competition ?? sportName(t, match.sportId)}</span>
              </small>
            </Link>
          </li>
        ))}
      </ul>
    );
  }

  return (
    <SidePanel open onClose={onClose} title={t('search.label')} closeLabel={t('search.close')}>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          if (!found?.[0]) return;
          onClose();
          void navigate(matchPath(found[0].gameId));
        }}
      >
        <SearchField value={typed} onChange={(event) => setTyped(event.target.value)} />
      </form>
      <p className={styles.count} role="status">
        {found && t('search.found', { count: found.length })}
      </p>
      {results()}
    </SidePanel>
  );
}
