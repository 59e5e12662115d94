import type { Score } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import styles from './list-score.module.css';
import { inningsOf, pointsText, situationText, totalText } from './score-text';
import { ThisOver } from './this-over';

interface ScoreProps {
  score: Score | null;
}

/** One side's figure, to stand by its name. Nothing for a runner that is not a side, such as the draw. */
export function RunnerScore({ score, runnerName }: ScoreProps & { runnerName: string }): ReactNode {
  const t = useLightTexts();
  if (!score) return null;
  const figure = (main: ReactNode, rest?: string): ReactNode => (
    <span className={styles.figure}>
      <b>{main}</b> {rest}
    </span>
  );
  if (score.sport === 'cricket') {
    const innings = inningsOf(score, runnerName);
    return innings && figure(totalText(innings), t('score.overs', { overs: innings.overs }));
  }
  const side = (score.sport === 'soccer' ? score.teams : score.players).indexOf(runnerName);
  if (side === -1) return null;
  if (score.sport === 'soccer') return figure(score.goals[side]);
  const games = score.sets.map((set) => set.games[side]).join('\u2002');
  return figure(games, score.result ? undefined : `(${pointsText(score, side)})`);
}

export function Situation({ score }: ScoreProps): ReactNode {
  const t = useLightTexts();
  return score && <span>{situationText(t, score)}</span>;
}

/** The current over, for a card that stands alone. Other sports have nothing to add to their situation. */
export function ScoreStrip({ score }: ScoreProps): ReactNode {
  return (
    score?.sport === 'cricket' &&
    score.state === 'playing' && <ThisOver balls={score.thisOver} ballsPerOver={score.ballsPerOver} />
  );
}
