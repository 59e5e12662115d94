import type { Score } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import { summaryOf } from '../sports/summaries';
import styles from './list-score.module.css';

export function RunnerScore({ score, runnerName }: { score: Score | null; runnerName: string }): ReactNode {
  const t = useLightTexts();
  const figure = score && summaryOf(score.sport).figure(t, score, runnerName);
  return (
    figure && (
      <span className={styles.figure}>
        <b>{figure[0]}</b> {figure[1]}
      </span>
    )
  );
}

export function Situation({ score }: { score: Score | null }): ReactNode {
  const t = useLightTexts();
  return score && <span>{summaryOf(score.sport).situation(t, score)}</span>;
}

export function ScoreStrip({ score }: { score: Score | null }): ReactNode {
  const t = useLightTexts();
  return score && summaryOf(score.sport).strip?.(t, score)?.content;
}
