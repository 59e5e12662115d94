import { useFormat } from '@pavilion/app-kit';
import type { MatchResult } from '@pavilion/contract/betting';
import { resultPath, sidesIn } from '@pavilion/contract/matches';
import { Badge, Crest } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { SportIcon } from '../art/sport-icon';
import { sportName } from '../list/match-filter';
import { marketName } from '../prices/market-name';
import { summaryOf } from '../sports/summaries';
import { outcomeText } from './outcome-text';
import styles from './result-list.module.css';

/** A finished match in the list: its sides, their scores and how it ended. */
export function ResultRow({ match }: { match: MatchResult }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const { gameId, sportId, name, competition, finishedAt, source, score, market } = match;
  const winners = market.result && 'winners' in market.result ? market.result.winners : [];
  const hasWon = (side: string): boolean =>
    market.runners.some((runner) => runner.name === side && winners.includes(runner.selectionId));
  const sides = sidesIn(name);
  // A score that was cut short, or that staff overruled, must not speak for the market.
  const isToldByScore = score?.sport === 'cricket' && score.result && !market.resettled;

  const isDraw = market.runners.some(
    ({ role, selectionId }) => role === 'draw' && winners.includes(selectionId),
  );
  const outcome = outcomeText(t, market);
  const ending = isDraw ? outcome : t('results.ending', { market: marketName(t, market), result: outcome });

  return (
    <li>
      <Link className={styles.row} to={resultPath(gameId)}>
        <span className={styles.about}>
          <SportIcon sportId={sportId} />
          <span>{competition ?? sportName(t, sportId)}</span>
          {(source === 'simulated' || source === 'replay') && <Badge>{t(`source.${source}`)}</Badge>}
          <time dateTime={finishedAt}>{format.time(finishedAt)}</time>
        </span>
        {(sides.length > 0 ? sides : [name]).map((side, index) => {
          const [figure, rest] = (score && summaryOf(score.sport).figure(t, score, side)) ?? [];
          return (
            <span key={index} className={styles.side} data-won={hasWon(side)}>
              <Crest name={side} />
              <span>{side}</span> <small>{rest}</small> <b>{figure}</b>
            </span>
          );
        })}
        <span className={styles.ending}>
          {isToldByScore ? summaryOf(score.sport).situation(t, score) : ending}{' '}
          {market.resettled && <Badge tone="warning">{t('results.corrected')}</Badge>}
        </span>
      </Link>
    </li>
  );
}
