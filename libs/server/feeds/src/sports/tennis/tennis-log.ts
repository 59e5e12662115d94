import type { LogEntry, TennisScore } from '@pavilion/contract/matches';
import { itemAt } from '@pavilion/simulators';
import { lazyLog, rounded } from '../../script/lazy-log';

/** Gives the log after so many scores. */
export const tennisLog = (
  scores: readonly TennisScore[],
  chanceAt: (score: TennisScore) => number,
): ((count: number) => LogEntry[]) =>
  lazyLog(scores, (score, before) => {
    const { lastPoint, result, points } = score;
    if (!before || lastPoint === null || result?.retired) return [];
    return [
      {
        kind: 'point',
        set: before.sets.length,
        games: itemAt(before.sets, before.sets.length - 1).games,
        server: before.server,
        winner: lastPoint,
        ...(points[0] + points[1] === 0 && { endsGame: true }),
        pressure: before.pressure?.kind,
        chance: result ? 1 - result.winner : rounded(chanceAt(score)),
      },
    ];
  });
