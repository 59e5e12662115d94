import type { Market } from '@pavilion/contract/matches';
import { type ListedMatch, useMatchState, useWatchMatch } from '@pavilion/realtime';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';
import { Link } from 'react-router-dom';
import { MarketRunners } from '../prices/market-runners';
import { matchPath, type OnPick } from '../prices/selection';
import { TotalMatched } from '../prices/total-matched';
import { RunnerScore } from '../score/list-score';
import { summaryOf } from '../sports/summaries';
import styles from './list.module.css';
import { MatchLabels } from './match-labels';

const RUNNERS_SHOWN = 3;

/** Then the runners say what the match's name does, and a phone can spare the name's line. */
const isBetweenItsSides = ({ name }: ListedMatch, { runners }: Market): boolean =>
  runners.length <= RUNNERS_SHOWN && runners.filter((runner) => name.includes(runner.name)).length === 2;

interface MatchCardProps {
  match: ListedMatch;
  onPick: OnPick;
  /** Adds the current over and the credit, for a card that stands alone. */
  featured?: boolean;
  corner?: ReactNode;
}

/** A match with its first market: a row where there is room, and a card where there is not. */
export function MatchCard({ match, onPick, featured, corner }: MatchCardProps): ReactNode {
  const t = useLightTexts();
  useWatchMatch(match.gameId, 'summary');
  const { phase, score } = useMatchState(match);
  const [market] = match.markets;
  const total = Object.values(match.marketCounts ?? { all: match.markets.length }).reduce((a, b) => a + b, 0);
  const isAcross = !featured && market !== undefined && isBetweenItsSides(match, market);
  const strip = score && summaryOf(score.sport).strip?.(t, score);

  return (
    <article className={styles.match} aria-label={match.name} data-across={isAcross || undefined}>
      <div className={styles.about}>
        <div className={styles.labels}>
          <MatchLabels match={match} phase={phase} />
          <span className={styles.competition}>{match.competition}</span>
          {corner}
        </div>
        <Link className={styles.title} to={matchPath(match.gameId)}>
          <span>{match.name}</span>
        </Link>
        <p className={styles.facts}>
          {score && <span className={styles.situation}>{summaryOf(score.sport).situation(t, score)}</span>}
          {total > 1 && <span>{t('match.markets', { total })}</span>}
          {market && <TotalMatched market={market} />}
        </p>
      </div>
      {market && market.runners.length > 0 && (
        <MarketRunners
          match={match}
          market={market}
          onPick={onPick}
          limit={RUNNERS_SHOWN}
          isAcross={isAcross}
          detail={({ name }) => <RunnerScore score={score} runnerName={name} />}
        />
      )}
      {featured && (
        <div className={styles.strip}>
          {strip?.content}
          <small>{match.credit ?? strip?.caption ?? match.competition}</small>
        </div>
      )}
    </article>
  );
}
