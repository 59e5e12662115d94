import type {
  CricketResult,
  CricketScore,
  InningsScore,
  Score,
  SoccerScore,
  TennisScore,
} from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';

const ALL_OUT = 10;

export const totalText = ({ runs, wickets }: InningsScore): string =>
  wickets < ALL_OUT ? `${runs}/${wickets}` : `${runs}`;

/** A side's own innings, not its super over. */
export const inningsOf = (score: CricketScore | null, team: string): InningsScore | undefined =>
  score?.innings.find((innings) => innings.team === team && !innings.superOver);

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

function cricketText(t: TFunction, score: CricketScore): string {
  if (score.result) return resultText(t, score.result);
  const batting = score.innings.at(-1);
  // Cards show only the tied totals, so the line has to tell of a super over.
  const superOver = batting?.superOver ? `${t('score.superOver', { total: totalText(batting) })} · ` : '';
  return superOver + playText(t, score);
}

export const minuteText = ({ minute, added }: NonNullable<SoccerScore['clock']>): string =>
  `${minute}${added > 0 ? `+${added}` : ''}′`;

function soccerText(t: TFunction, { state, clock, alert, teams }: SoccerScore): string {
  const half = t(`score.half.${state}`);
  if (!clock || state === 'half_time') return half;
  return `${minuteText(clock)} · ${alert ? `${t(`score.alert.${alert.kind}`)} · ${teams[alert.side]}` : half}`;
}

const isTiebreak = ({ sets }: TennisScore): boolean => sets.at(-1)?.games.every((won) => won === 6) ?? false;

/** A player's points as the umpire calls them. */
export function pointsText(score: TennisScore, side: number): string {
  const [own = 0, other = 0] = [score.points[side], score.points[1 - side]];
  if (isTiebreak(score)) return String(own);
  return ['0', '15', '30', '40'][own] ?? (own > other ? 'A' : '40');
}

function tennisText(t: TFunction, score: TennisScore): string {
  const { result, players, pressure, sets } = score;
  if (result) return t(result.retired ? 'score.retired' : 'score.won', { winner: players[result.winner] });
  const stage = isTiebreak(score) ? t('score.tiebreak') : t('score.set', { set: sets.length });
  return pressure ? `${stage} · ${t(`score.pressure.${pressure.kind}`)} · ${players[pressure.side]}` : stage;
}

/** Where the match stands, in one line. */
export function situationText(t: TFunction, score: Score): string {
  if (score.sport === 'soccer') return soccerText(t, score);
  return score.sport === 'tennis' ? tennisText(t, score) : cricketText(t, score);
}
