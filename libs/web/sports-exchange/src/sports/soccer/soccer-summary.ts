import { minuteText, type SoccerScore } from '@pavilion/contract/matches';
import type { SportSummary } from '../sport';

export const soccerSummary: SportSummary<SoccerScore> = {
  situation(t, { state, clock, alert, teams }) {
    const half = t(`score.half.${state}`);
    if (!clock || state === 'half_time') return half;
    return `${minuteText(clock)} · ${alert ? `${t(`score.alert.${alert.kind}`)} · ${teams[alert.side]}` : half}`;
  },
  figure: (_t, { teams, goals }, name) => (teams.includes(name) ? [goals[teams.indexOf(name)]] : undefined),
};
