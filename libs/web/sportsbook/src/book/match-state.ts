import type { Score } from '@pavilion/contract/matches';
import type { BookMatch } from '@pavilion/contract/sportsbook';
import type { TFunction } from 'i18next';

export interface SideLine {
  readonly name: string;
  /** Such as its goals, or its games in each set. */
  readonly figures: string[];
}

const POINTS = ['0', '15', '30', '40'];

function tennisPoints(own: number, other: number, isTiebreak: boolean): string {
  if (isTiebreak) return String(own);
  return POINTS[own] ?? (own > other ? 'A' : '40');
}

function figuresOf(score: Score | null, name: string): string[] {
  if (score?.sport === 'cricket') {
    const innings = score.innings.findLast(({ team }) => team === name);
    return innings ? [`${innings.runs}/${innings.wickets} (${innings.overs})`] : [];
  }
  const index = (score?.sport === 'soccer' ? score.teams : score?.players)?.indexOf(name);
  if (!score || (index !== 0 && index !== 1)) return [];
  if (score.sport === 'soccer') return [String(score.goals[index])];
  const isTiebreak = score.sets.at(-1)?.games.every((games) => games === 6) ?? false;
  return [
    ...score.sets.map(({ games }) => String(games[index])),
    tennisPoints(score.points[index], score.points[index === 0 ? 1 : 0], isTiebreak),
  ];
}

export function sidesOf({ name, score }: BookMatch): SideLine[] {
  const names =
    score?.sport === 'soccer' ? score.teams : score?.sport === 'tennis' ? score.players : name.split(' v ');
  return names.map((side) => ({ name: side, figures: figuresOf(score, side) }));
}

export function stateOfPlay(t: TFunction, score: Score | null): string | undefined {
  if (score?.sport === 'tennis') return t('play.set', { set: score.sets.length });
  if (score?.sport === 'cricket') return score.chase ? t('play.chase', score.chase) : undefined;
  if (score?.state === 'half_time') return t('play.halfTime');
  return score?.clock
    ? `${score.clock.minute}${score.clock.added ? `+${score.clock.added}` : ''}′`
    : undefined;
}
