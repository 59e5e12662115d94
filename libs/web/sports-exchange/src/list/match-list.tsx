import type { MatchPhase } from '@pavilion/contract/matches';
import type { ListedMatch } from '@pavilion/realtime';
import { Button, Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import type { Loaded } from '../api/matches';
import type { OnPick } from '../prices/selection';
import styles from './list.module.css';
import { MatchGroup } from './match-group';

export const PHASE_ORDER: MatchPhase[] = ['in_play', 'upcoming', 'finished'];

interface MatchListProps {
  matches: Loaded<ListedMatch[]>;
  onPick: OnPick;
  /** Shown when there are no matches. */
  empty: ReactNode;
  /** Stands beside the first heading. */
  action?: ReactNode;
}

/** Matches under the headings in play, coming up and results. */
export function MatchList({ matches, onPick, empty, action }: MatchListProps): ReactNode {
  const { data, error, retry } = matches;
  const t = useLightTexts();
  if (!data && error) {
    return (
      <div className={styles.note} role="alert">
        {t('list.failed')}
        <Button variant="secondary" onClick={retry}>
          {t('retry')}
        </Button>
      </div>
    );
  }
  if (!data) return <Skeleton className={styles.loading} />;
  if (data.length === 0) return empty;

  const phases = PHASE_ORDER.filter((phase) => data.some((match) => match.phase === phase));
  return (
    <div className={styles.list}>
      {phases.map((phase, index) => (
        <MatchGroup
          key={phase}
          title={t(`list.${phase}`)}
          action={index === 0 && action}
          matches={data.filter((match) => match.phase === phase)}
          onPick={onPick}
        />
      ))}
    </div>
  );
}
