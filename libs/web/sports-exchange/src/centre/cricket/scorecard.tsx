import { useFormat } from '@pavilion/app-kit';
import type { InningsCard } from '@pavilion/contract/matches';
import { cardOf, type PlayedInnings, playedInnings } from '@pavilion/scorecard';
import { FactList } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { totalText } from '../../sports/cricket/cricket-summary';
import { entriesOf, type LogProps } from '../log-props';
import styles from '../tables.module.css';
import { dismissalText, EXTRAS } from './ball-words';
import { FiguresTable } from './figures-table';
import { InningsFold } from './innings-fold';
import { Partnerships } from './partnerships';

const BATTING = ['runs', 'balls', 'fours', 'sixes', 'strikeRate'];
const BOWLING = ['overs', 'maidens', 'runs', 'wickets', 'economy'];

interface InningsProps {
  innings: PlayedInnings;
  card: InningsCard;
  lineUp: readonly string[];
}

function Innings({ innings: { end, ballsPerOver }, card, lineUp }: InningsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { locale } = useFormat();
  const { batters, bowlers, extras, fallOfWickets } = card;
  const rate = (runs: number, balls: number, per: number, digits: number): string =>
    balls === 0
      ? '–'
      : ((runs * per) / balls).toLocaleString(locale, {
          minimumFractionDigits: digits,
          maximumFractionDigits: digits,
        });
  const extrasText = EXTRAS.filter((kind) => extras[kind] > 0).map((kind) =>
    t(`centre.extra.${kind}`, { runs: extras[kind] }),
  );
  const toBat = card.superOver
    ? []
    : lineUp.filter((name) => !batters.some((batter) => batter.name === name));

  return (
    <div className={styles.innings}>
      <div>
        {batters.length > 0 && (
          <FiguresTable
            title={t('centre.card.batting')}
            columns={BATTING}
            lead="runs"
            rows={batters.map(({ name, dismissal, runs, balls, fours, sixes }) => ({
              name,
              note: dismissalText(t, dismissal),
              isActive: !dismissal,
              figures: [runs, balls, fours, sixes, rate(runs, balls, 100, 1)],
            }))}
          />
        )}
        <FactList
          className={styles.totals}
          facts={[
            [
              t('centre.card.extras'),
              <>
                <small>{extrasText.join(', ')}</small> <b>{extras.total}</b>
              </>,
            ],
            [
              t('centre.card.total'),
              <>
                <small>
                  {t('score.overs', { overs: card.overs })}, {t('board.runRate')}{' '}
                  {rate(card.runs, card.legalBalls, ballsPerOver, 2)}
                </small>{' '}
                <b>{totalText(card)}</b>
              </>,
            ],
            [
              end ? t('board.didNotBat') : t('board.yetToBat'),
              toBat.length > 0 && <small>{toBat.join(', ')}</small>,
            ],
          ]}
        />
        {bowlers.length > 0 && (
          <FiguresTable
            title={t('centre.card.bowling')}
            columns={BOWLING}
            lead="wickets"
            rows={bowlers.map(({ name, overs, maidens, runs, wickets, balls }) => ({
              name,
              figures: [overs, maidens, runs, wickets, rate(runs, balls, ballsPerOver, 2)],
            }))}
          />
        )}
      </div>
      <div>
        {fallOfWickets.length > 0 && (
          <div className={styles.part}>
            <h3>{t('centre.card.falls')}</h3>
            <ol className={styles.falls}>
              {fallOfWickets.map(({ wicket, runs, batter, overs }) => (
                <li key={wicket}>
                  <b>{`${runs}/${wicket}`}</b> <span>{batter}</span>{' '}
                  <small>{t('score.overs', { overs })}</small>
                </li>
              ))}
            </ol>
          </div>
        )}
        {batters.length > 0 && <Partnerships card={card} />}
      </div>
    </div>
  );
}

/** Each innings in full. While the match goes on, only the one in hand starts open. */
export function Scorecard({ log }: LogProps): ReactNode {
  const all = playedInnings(log);
  const isOver = all.every(({ end }) => end);
  return all.map((innings, index) => {
    const card = cardOf(innings);
    const lineUp = entriesOf(log, 'line_up').find(({ team }) => team === innings.team)?.players ?? [];
    return (
      <InningsFold key={index} card={card} startsOpen={isOver || !innings.end}>
        {() => <Innings innings={innings} card={card} lineUp={lineUp} />}
      </InningsFold>
    );
  });
}
