import { type Score, sidesIn, sportWithId } from '@pavilion/contract/matches';
import { type ListedMatch, useMatchState } from '@pavilion/realtime';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { SportIcon } from '../art/sport-icon';
import { sportName, sportsPath } from '../list/match-filter';
import { MatchLabels } from '../list/match-labels';
import { viewOf } from '../sports/views';
import styles from './scoreboard.module.css';
import { Side, Sides } from './sides';

/** The two sides, when the match is between two: by its name, or by its score's market. */
function teamsOf(match: ListedMatch, score: Score | null): string[] {
  const names = score ? match.markets[0]?.runners.slice(0, 2).map(({ name }) => name) : sidesIn(match.name);
  return names?.length === 2 ? names : [];
}

function Unscored({ teams: [home, away] }: { teams: string[] }): ReactNode {
  if (home === undefined || away === undefined) return null;
  return (
    <Sides>
      <Side name={home} />
      <Side name={away} />
    </Sides>
  );
}

interface ScoreboardProps {
  match: ListedMatch;
  /** One part of another page, which has its own heading and scrolls past it. */
  isInset?: boolean;
}

/** The head of a match's page. It follows the score by itself, and on a phone it stays in view during play. */
export function Scoreboard({ match, isInset }: ScoreboardProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { phase, score } = useMatchState(match);
  const teams = teamsOf(match, score);
  const sport = sportWithId(match.sportId);
  const view = score && viewOf(score.sport);
  const Heading = isInset ? 'h2' : 'h1';

  return (
    <>
      <header
        className={styles.board}
        data-ground={sport && viewOf(sport).ground}
        data-sticky={!isInset && phase === 'in_play' && score !== null}
      >
        <div className={styles.top}>
          <Link className={styles.competition} to={sportsPath(match.sportId, match.competition ?? undefined)}>
            <SportIcon sportId={match.sportId} />
            <span>{match.competition ?? sportName(t, match.sportId)}</span>
          </Link>
          <MatchLabels match={match} phase={phase} />
        </div>
        <Heading className={score || teams.length > 0 ? 'visually-hidden' : styles.name}>
          {match.name}
        </Heading>
        {score && view ? <view.Board teams={teams} score={score} /> : <Unscored teams={teams} />}
      </header>
      {score && view?.Details && <view.Details score={score} />}
      {match.credit && <small className={styles.credit}>{match.credit}</small>}
    </>
  );
}
