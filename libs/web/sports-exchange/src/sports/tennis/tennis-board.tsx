import { pointsText, type TennisScore } from '@pavilion/contract/matches';
import { Crest } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import boardStyles from '../../score/scoreboard.module.css';
import { Figure } from '../../score/sides';
import { BALL_ICON, type SportView } from '../sport';
import styles from './tennis-board.module.css';
import { tennisSummary } from './tennis-summary';

function PlayerRow({ score, side }: { score: TennisScore; side: 0 | 1 }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { players, sets, server, result, pressure } = score;
  return (
    <tr>
      <th scope="row">
        <div className={styles.player}>
          <Crest name={players[side]} />
          <span>{players[side]}</span>
          {!result && server === side && (
            <i className={styles.ball} role="img" aria-label={t('board.serving')} />
          )}
        </div>
      </th>
      {sets.map(({ games, tiebreak }, index) => {
        const isOver = index < sets.length - 1 || result !== null;
        return (
          <td key={index} data-lost={isOver && games[side] < Math.max(...games)}>
            <Figure>{games[side]}</Figure>
            {tiebreak && <sup>{tiebreak[side]}</sup>}
          </td>
        );
      })}
      {!result && (
        <td className={styles.points} data-pressure={pressure?.side === side}>
          <Figure>{pointsText(score, side)}</Figure>
        </td>
      )}
    </tr>
  );
}

function Board({ score }: { score: TennisScore }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const headings = [
    t('board.player'),
    ...score.sets.map((_, index) => t('score.set', { set: index + 1 })),
    ...(score.result ? [] : [t('board.points')]),
  ];
  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                <span className="visually-hidden">{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <PlayerRow score={score} side={0} />
          <PlayerRow score={score} side={1} />
        </tbody>
      </table>
      <div className={boardStyles.situation} data-alert={score.pressure !== null}>
        <p>{tennisSummary.situation(t, score)}</p>
      </div>
    </>
  );
}

export const tennisView: SportView<TennisScore> = {
  icon: `${BALL_ICON}M6 5.5a8 8 0 0 1 0 13m12-13a8 8 0 0 0 0 13`,
  ground: 'court',
  Board,
};
