import type { ListedMatch } from '@pavilion/realtime';
import { type ComponentType, Fragment, type ReactNode } from 'react';
import type { OnPick } from '../prices/selection';
import styles from './list.module.css';
import { MatchCard } from './match-card';

interface MatchGroupProps {
  title: string;
  icon?: ReactNode;
  action?: ReactNode;
  matches: ListedMatch[];
  onPick: OnPick;
  /** What stands at the end of each match's labels. */
  corner?(match: ListedMatch): ReactNode;
  /** Goes around each match, and must add no element. */
  Around?: ComponentType<{ children: ReactNode }>;
}

/** Matches under one heading, with the credits that their data asks for. */
export function MatchGroup(props: MatchGroupProps): ReactNode {
  const { title, icon, action, matches, onPick, corner, Around = Fragment } = props;
  const credits = [...new Set(matches.map(({ credit }) => credit))].filter(Boolean);
  return (
    <section className={styles.group}>
      <header>
        {icon}
        <h2>{title}</h2>
        {action}
      </header>
      {matches.map((match) => (
        <Around key={match.gameId}>
          <MatchCard match={match} onPick={onPick} corner={corner?.(match)} />
        </Around>
      ))}
      {credits.length > 0 && <small>{credits.join(' · ')}</small>}
    </section>
  );
}
