import { isWicket, scorecardOf } from '@pavilion/scorecard';
import { Card, Crest, FactList } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { totalText } from '../../sports/cricket/cricket-summary';
import centre from '../centre.module.css';
import type { LogProps } from '../log-props';
import styles from '../tables.module.css';

const SHOWN = 3;

/** Each innings in short: its total, and its best batters and bowlers. */
export function TopPerformers({ log }: LogProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const cards = scorecardOf(log).innings.filter(({ superOver, batters }) => !superOver && batters.length > 0);
  return (
    <div className={centre.columns}>
      {cards.map((card) => {
        const batters = [...card.batters].sort(
          (one, other) => other.runs - one.runs || one.balls - other.balls,
        );
        const bowlers = [...card.bowlers].sort(
          (one, other) => other.wickets - one.wickets || one.runs - other.runs,
        );
        return (
          <Card key={card.team} aria-label={card.team}>
            <h2 className={centre.team}>
              <Crest name={card.team} />
              <span>{card.team}</span> <b>{totalText(card)}</b>{' '}
              <small>{t('score.overs', { overs: card.overs })}</small>
            </h2>
            <div className={styles.best}>
              <FactList
                facts={batters.slice(0, SHOWN).map(({ name, runs, balls, dismissal }) => [
                  name,
                  <>
                    {runs}
                    {!(dismissal && isWicket(dismissal)) && '*'} <small>({balls})</small>
                  </>,
                ])}
              />
              <FactList
                facts={bowlers.slice(0, SHOWN).map(({ name, wickets, runs }) => [name, `${wickets}–${runs}`])}
              />
            </div>
          </Card>
        );
      })}
    </div>
  );
}
