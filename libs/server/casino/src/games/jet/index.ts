import { crashPoint, flightMs, type JetView, msToReach, payoutOf } from '@pavilion/fairness';
import { ZERO } from '@pavilion/money';
import type { Ending, Round } from '../../rounds/round-row';
import { type Definitions, ORIGINAL, type SharedRules } from '../definition';

export const viewOf = (bet: Round): JetView => bet.view as JetView;

/** It never names the crash point, since the flight may still be going. */
export const cashedOut = (round: Round, cashedAt: number): Ending => ({
  round,
  view: { ...viewOf(round), cashedAt } satisfies JetView,
  payout: payoutOf(round.stake, cashedAt),
  oddsHundredths: BigInt(cashedAt),
});

const shared: SharedRules<number> = {
  bettingMs: 7000,
  pauseMs: 3000,
  decide: crashPoint,
  runningMs: flightMs,
  settle(round, crash) {
    const view = viewOf(round);
    return view.target <= crash
      ? cashedOut(round, view.target)
      : { round, view: { ...view, result: crash }, payout: ZERO };
  },
  inPlay: { dueAfterMs: (bet) => msToReach(viewOf(bet).target) },
};

export const jet: Definitions['flight'] = {
  ...ORIGINAL,
  keywords: 'crash jetfair plane avion aereo',
  path: '/jetfair',
  shared,
};
