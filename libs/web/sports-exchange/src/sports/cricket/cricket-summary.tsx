import type { CricketResult, CricketScore, InningsScore } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import type { SportSummary } from '../sport';
import { ThisOver } from './this-over';

const ALL_OUT = 10;

export const totalText = ({ runs, wickets }: InningsScore): string =>
  wickets < ALL_OUT ? `${runs}/${wickets}` : `${runs}`;

/** A side's own innings, not its super over. */
export const inningsOf = (score: CricketScore, team: string): InningsScore | undefined =>
  score.innings.find((innings) => innings.team === team && !innings.superOver);

function resultText(t: TFunction, result: CricketResult): string {
  if (result.kind !== 'win') return t(`score.result.${result.kind}`);
  const { winner, byRuns, byWickets, method } = result;
  const margin = byRuns
    ? t('score.runs', { count: byRuns })
    : byWickets && t('score.wickets', { count: byWickets });
  const text = margin ? t('score.wonBy', { winner, margin }) : t('score.won', { winner });
  return method ? `${text} (${t(`score.method.${method}`)})` : text;
}

function playText(t: TFunction, { chase, state, innings }: CricketScore): string {
  const { team, wickets } = innings.at(-1) ?? {};
  if (state === 'innings_break') return t('score.inningsBreak');
  if (!chase) return team ? t('score.batting', { team }) : '';
  if (chase.runsNeeded <= 0 || chase.ballsLeft === 0 || wickets === ALL_OUT) return t('score.awaitingResult');
  return t('score.need', {
    team,
    runs: t('score.runs', { count: chase.runsNeeded }),
    balls: t('score.balls', { count: chase.ballsLeft }),
  });
}

export const cricketSummary: SportSummary<CricketScore> = {
  situation(t, score) {
    if (score.result) return resultText(t, score.result);
    const batting = score.innings.at(-1);
    // Cards show only the tied totals, so the line has to tell of a super over.
    const superOver = batting?.superOver ? `${t('score.superOver', { total: totalText(batting) })} · ` : '';
    return superOver + playText(t, score);
  },
  figure(t, score, runnerName) {
    const innings = inningsOf(score, runnerName);
    return innings && [totalText(innings), t('score.overs', { overs: innings.overs })];
  },
  strip(t, score) {
    const content = <ThisOver score={{ ...score, isBallRunning: undefined }} />;
    return score.state === 'playing' ? { content, caption: t('score.thisOver') } : undefined;
  },
};
