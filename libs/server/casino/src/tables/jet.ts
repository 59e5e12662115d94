import type { CasinoRound } from '@pavilion/contract/casino';
import {
  crashPoint,
  flightMs,
  type JetView,
  MAX_CASH_OUT,
  MIN_CASH_OUT,
  msToReach,
  multiplierAt,
  payoutOf,
} from '@pavilion/fairness';
import { amountFromNumber, CENT, isWholeCents, ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { CasinoContext } from '../context';
import { limitsOf } from '../game';
import type { Round } from '../rounds/round-row';
import type { Ending } from '../rounds/rounds';
import { readStake } from '../rounds/stakes';
import { JET } from './games';
import { atSeat, type Caller, whileBetting } from './shared/betting';
import type { SharedGame } from './shared/shared-game';

const viewOf = (bet: Round): JetView => bet.view as JetView;

/** It never names the crash point, since the flight may still be going. */
const cashedOut = (round: Round, cashedAt: number): Ending => ({
  round,
  view: { ...viewOf(round), cashedAt } satisfies JetView,
  payout: payoutOf(round.stake, cashedAt),
  oddsHundredths: BigInt(cashedAt),
});

export const jetGame: SharedGame<number> = {
  id: 'jet',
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

function readPreset(multiplier: number): number {
  const exact = amountFromNumber(multiplier);
  const hundredths = exact !== null && isWholeCents(exact) ? Number(exact / CENT) : 0;
  if (hundredths < MIN_CASH_OUT || hundredths > MAX_CASH_OUT) throw new AppError('JET_INVALID_PRESET');
  return hundredths;
}

export function betOnJet(
  context: CasinoContext,
  caller: Caller,
  body: { number: number; stake: number; cashOutAt?: number | null },
): Promise<CasinoRound> {
  const { brand, player } = caller;
  const stake = readStake(body.stake);
  const atPayoutLimit = Number((limitsOf(JET, brand).maxPayout * 100n) / stake);
  const target =
    typeof body.cashOutAt === 'number' ? readPreset(body.cashOutAt) : Math.min(MAX_CASH_OUT, atPayoutLimit);

  return whileBetting(context, caller, { game: jetGame, number: body.number }, (seat, shared) => {
    if (seat.bet) throw new AppError('JET_ALREADY_ABOARD');
    return context.rounds.open(seat.tx, seat.wallets, {
      brand,
      playerId: player.playerId,
      gameId: JET.id,
      stake,
      topPayout: payoutOf(stake, target),
      view: { ...shared, target } satisfies JetView,
      sharedKey: seat.sharedKey,
    });
  });
}

/** A second cash-out of the same bet gets the first one's result. */
export function cashOutOfJet(context: CasinoContext, caller: Caller, number: number): Promise<CasinoRound> {
  // Read on arrival, so that a wait for a lock neither costs the player the flight nor earns them more.
  const arrivedAt = context.platform.clock.now();
  return atSeat(context, caller, { game: jetGame, number }, async ({ tx, wallets, round, bet }) => {
    if (!round || !bet) throw new AppError('ROUND_NOT_FOUND');
    if (bet.status !== 'open') {
      if (bet.payout === 0n) throw new AppError('JET_TOO_LATE');
      return bet;
    }
    const reached = round.phase === 'running' ? multiplierAt(arrivedAt - round.closesAt.getTime()) : 0;
    const multiplier = Math.min(reached, viewOf(bet).target);
    if (multiplier < MIN_CASH_OUT) throw new AppError('JET_TOO_EARLY');
    if (multiplier > crashPoint(round)) throw new AppError('JET_TOO_LATE');
    const [paid] = await context.rounds.finish(tx, wallets, [cashedOut(bet, multiplier)]);
    return paid ?? bet;
  });
}
