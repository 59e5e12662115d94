import { minuteText, pointsText, type ScoreOf, type Sport } from '@pavilion/contract/matches';
import type { BookMatch } from '@pavilion/contract/sportsbook';
import type { TFunction } from 'i18next';

interface SideLine {
  readonly name: string;
  /** Such as its goals, or its games in each set. */
  readonly figures: string[];
}

interface ScoreLines<Score> {
  /** `names` are those in the match's own name. */
  sides(score: Score, names: string[]): SideLine[];
  state(t: TFunction, score: Score): string | undefined;
}

const LINES: { [Name in Sport]: ScoreLines<ScoreOf<Name>> } = {
  cricket: {
    sides: (score, names) =>
      names.map((name) => {
        const innings = score.innings.findLast(({ team }) => team === name);
        return { name, figures: innings ? [`${innings.runs}/${innings.wickets} (${innings.overs})`] : [] };
      }),
    state: (t, { chase }) => (chase ? t('play.chase', chase) : undefined),
  },
  soccer: {
    sides: ({ teams, goals }) => teams.map((name, side) => ({ name, figures: [String(goals[side])] })),
    state(t, { state, clock }) {
      if (state === 'half_time') return t('play.halfTime');
      return clock ? minuteText(clock) : undefined;
    },
  },
  tennis: {
    sides: (score) =>
      score.players.map((name, side) => ({
        name,
        figures: [...score.sets.map(({ games }) => String(games[side])), pointsText(score, side)],
      })),
    state: (t, { sets }) => t('play.set', { set: sets.length }),
  },
};

const linesOf = <Name extends Sport>(sport: Name): ScoreLines<ScoreOf<Name>> => LINES[sport];

export function sidesOf({ name, score }: BookMatch): SideLine[] {
  const names = name.split(' v ');
  return score
    ? linesOf(score.sport).sides(score, names)
    : names.map((side) => ({ name: side, figures: [] }));
}

export const stateOfPlay = (t: TFunction, { score }: BookMatch): string | undefined =>
  score ? linesOf(score.sport).state(t, score) : undefined;
