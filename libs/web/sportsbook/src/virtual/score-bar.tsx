import type { ReactNode } from 'react';
import { teamColour } from './art';
import styles from './stage.module.css';

interface ScoreBarProps {
  teams: readonly string[];
  score: readonly number[];
  clock: string;
}

export function ScoreBar({ teams, score, clock }: ScoreBarProps): ReactNode {
  return (
    <div className={styles.scoreBar}>
      <strong style={teamColour(0)}>{teams[0]}</strong>
      <div>
        <b key={score.join()}>{score.join(' – ')}</b>
        <small>{clock}</small>
      </div>
      <strong style={teamColour(1)}>{teams[1]}</strong>
    </div>
  );
}
