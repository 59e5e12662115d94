import type { Score } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import { summaryOf } from '../sports/summaries';
import styles from './list-score.module.css';

export function RunnerScore({ score, runnerName }: { score: Score | null; runnerName: string }): ReactNode {
  const t = useLightTexts();
  const figure = score && summaryOf(score.sport).figure(t, score, runnerName);
  if (!figure) return null;
  return (
    <span className={styles.figure}>
      <b>{figure[0]}</b> <span>{figure[1]}</span>
    </span>
  );
}
