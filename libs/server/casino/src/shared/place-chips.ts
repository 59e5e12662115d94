import { type CasinoRound, type LiveTableId, MAX_PLACINGS_A_ROUND } from '@pavilion/contract/casino';
import {
  chipsFromWire,
  chipsToWire,
  stackChips,
  type TableView,
  totalOfChips,
  type WireChips,
} from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import type { Caller, CasinoContext } from '../context';
import { readChips } from '../games/chips';
import { gameOf } from '../games/own-games';
import { advanceRound, checkBet, openRound } from '../rounds/open-round';
import { whileBetting } from './betting';

interface Placing {
  readonly gameId: LiveTableId;
  readonly number: number;
  readonly chips: WireChips;
}

/** A player has one bet in a round, to which later chips are added. So limits and hedges count them all together. */
export function placeChips(context: CasinoContext, caller: Caller, placing: Placing): Promise<CasinoRound> {
  const { gameId } = placing;
  const rules = gameOf(gameId).chips;
  const added = readChips(rules, placing.chips);

  return whileBetting(context, caller, placing, async (seat, shared) => {
    const { bet, sharedKey } = seat;
    const chips = stackChips([...chipsFromWire((bet?.view as TableView | undefined)?.chips ?? {}), ...added]);
    const view: TableView = { ...shared, chips: chipsToWire(chips) };
    const whole = { gameId, stake: totalOfChips(chips), topPayout: rules.risk(chips).bestPayout };
    if (!bet) return openRound(context, seat, { ...whole, view, sharedKey });

    if (bet.step + 1 >= MAX_PLACINGS_A_ROUND)
      throw new AppError('TABLE_TOO_MANY_PLACINGS', { max: MAX_PLACINGS_A_ROUND });
    await checkBet(seat, whole);
    return advanceRound(context, seat, bet, { view, addedStake: totalOfChips(added) });
  });
}
