import type { LogEntry } from '@pavilion/contract/matches';
import {
  ballsPerOverIn,
  type CricketMatch,
  type Delivery,
  type Moment,
  winChance,
} from '@pavilion/simulators';
import { lazyLog, rounded } from '../../script/lazy-log';
import { battingIn } from './fancy-markets';

const EXTRAS = { wide: 'wides', no_ball: 'noBalls', bye: 'byes', leg_bye: 'legByes', penalty: 'penalty' };

function ballEntry(delivery: Delivery, chance: number | undefined): LogEntry {
  const { batter, nonStriker, bowler, batterRuns, totalRuns, extra, isAllRun, endsOver, notes } = delivery;
  return {
    kind: 'ball',
    batter,
    nonStriker,
    bowler,
    batterRuns,
    runs: totalRuns,
    ...(extra && { extras: { [EXTRAS[extra]]: totalRuns - batterRuns } }),
    ...notes,
    isAllRun,
    ...(endsOver && { endsOver }),
    chance,
  };
}

/** Gives the log after so many moments: before play, after none. */
export function cricketLog(
  match: CricketMatch,
  moments: readonly Moment[],
  prior: number,
): (count: number) => LogEntry[] {
  const { beforePlay = [], atToss = [] } = match.notes ?? {};
  const played = lazyLog(moments, (moment, before): LogEntry[] => {
    const { score } = moment;
    const { team, superOver, runs } = battingIn(score);
    if (moment.kind === 'innings_end')
      return [{ kind: 'innings_end', penaltyRuns: runs - battingIn(before?.score ?? score).runs }];
    const exact = winChance(score, match.teams[0], prior);
    const chance = exact === null ? undefined : rounded(exact);
    if (moment.kind === 'delivery') return [ballEntry(moment.delivery, chance)];
    const terms = { ballsPerOver: ballsPerOverIn(match), target: score.chase?.target, penaltyRuns: runs };
    return [{ kind: 'innings', team, superOver, ...terms, chance }];
  });
  return (count) => [...beforePlay, ...(count > 0 ? atToss : []), ...played(count)];
}
