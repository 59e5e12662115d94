import type { CricketScore } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../../score/scoreboard.module.css';
import { Figure, Side, Sides } from '../../score/sides';
import type { SportView } from '../sport';
import { cricketSummary, inningsOf, totalText } from './cricket-summary';
import { StateOfPlay } from './state-of-play';

function Total({ team, score }: { team: string; score: CricketScore }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const innings = inningsOf(score, team);
  const superOver = score.innings.findLast((each) => each.team === team && each.superOver);
  const isBatting = score.state === 'playing' && score.innings.at(-1)?.team === team;
  const absence = score.result ? t('board.didNotBat') : t('board.yetToBat');
  return (
    <p className={styles.total} data-batting={isBatting}>
      {innings && <Figure>{totalText(innings)}</Figure>}{' '}
      <span>{innings ? t('score.overs', { overs: innings.overs }) : absence}</span>
      {superOver && <small>{t('score.superOver', { total: totalText(superOver) })}</small>}
    </p>
  );
}

function Board({ teams, score }: { teams: string[]; score: CricketScore }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const chase = score.state === 'playing' ? score.chase : null;
  return (
    <>
      <Sides>
        {teams.map((name, index) => (
          <Side key={index} name={name}>
            <Total team={name} score={score} />
          </Side>
        ))}
      </Sides>
      <div className={styles.situation}>
        <p>{cricketSummary.situation(t, score)}</p>
        {chase && (
          <progress
            max={chase.target}
            value={chase.target - chase.runsNeeded}
            aria-label={t('board.target', { target: chase.target })}
          />
        )}
      </div>
      {!score.result && <StateOfPlay score={score} />}
    </>
  );
}

export const cricketView: SportView<CricketScore> = {
  icon: 'M20.5 3.5 15 9m-2-2 4 4-9.5 9.5c-2 .5-4.5-2-4-4zM16 18.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  ground: 'oval',
  Board,
};
