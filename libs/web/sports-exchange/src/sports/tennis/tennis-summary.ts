import { isInTiebreak, pointsText, type TennisScore } from '@pavilion/contract/matches';
import type { SportSummary } from '../sport';

export const tennisSummary: SportSummary<TennisScore> = {
  situation(t, score) {
    const { result, players, pressure, sets } = score;
    if (result) return t(result.retired ? 'score.retired' : 'score.won', { winner: players[result.winner] });
    const stage = isInTiebreak(score) ? t('score.tiebreak') : t('score.set', { set: sets.length });
    return pressure
      ? `${stage} · ${t(`score.pressure.${pressure.kind}`)} · ${players[pressure.side]}`
      : stage;
  },
  figure(_t, score, runnerName) {
    const side = score.players.indexOf(runnerName);
    if (side === -1) return undefined;
    const games = score.sets.map((set) => set.games[side]).join('\u2002');
    return [games, score.result ? undefined : `(${pointsText(score, side)})`];
  },
};
