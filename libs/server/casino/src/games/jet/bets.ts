import type { CasinoRound } from '@pavilion/contract/casino';
import {
  crashPoint,
  type JetView,
  MAX_CASH_OUT,
  MIN_CASH_OUT,
  multiplierAt,
  payoutOf,
} from '@pavilion/fairness';
import { amountFromNumber, CENT, isWholeCents } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { Caller, CasinoContext } from '../../context';
import { finishRounds } from '../../rounds/close-rounds';
import { openRound } from '../../rounds/open-round';
import { readStake } from '../../rounds/stakes';
import { atSeat, whileBetting } from '../../shared/betting';
import { gameOf, limitsOf } from '../own-games';
import { cashedOut, viewOf } from './index';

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
  const stake = readStake(body.stake);
  const atPayoutLimit = Number((limitsOf(gameOf('jet'), caller.brand).maxPayout * 100n) / stake);
  const target =
    typeof body.cashOutAt === 'number' ? readPreset(body.cashOutAt) : Math.min(MAX_CASH_OUT, atPayoutLimit);

  return whileBetting(context, caller, { gameId: 'jet', number: body.number }, (seat, shared) => {
    if (seat.bet) throw new AppError('JET_ALREADY_ABOARD');
    return openRound(context, seat, {
      gameId: 'jet',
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
  return atSeat(context, caller, { gameId: 'jet', number }, async (seat) => {
    const { round, bet } = seat;
    if (!round || !bet) throw new AppError('ROUND_NOT_FOUND');
    if (bet.status !== 'open') {
      if (bet.payout === 0n) throw new AppError('JET_TOO_LATE');
      return bet;
    }
    const reached = round.phase === 'running' ? multiplierAt(arrivedAt - round.closesAt.getTime()) : 0;
    const multiplier = Math.min(reached, viewOf(bet).target);
    if (multiplier < MIN_CASH_OUT) throw new AppError('JET_TOO_EARLY');
    if (multiplier > crashPoint(round)) throw new AppError('JET_TOO_LATE');
    const [paid] = await finishRounds(context, seat, [cashedOut(bet, multiplier)]);
    return paid ?? bet;
  });
}
