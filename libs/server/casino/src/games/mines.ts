import {
  MINES_COUNT,
  MINES_TILES,
  minesHundredths,
  minesPayout,
  type MinesView,
  mineTiles,
} from '@pavilion/fairness';
import { ZERO } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import { type Definitions, ORIGINAL } from './definition';
import { defineRules, type Table, type Turn } from './rules';

const action = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('pick'),
    tile: z
      .int()
      .min(0)
      .max(MINES_TILES - 1),
  }),
  z.strictObject({ type: z.literal('cashOut') }),
]);

/** The mines are drawn again from the seeds at each move, so an open round's row does not hold them. */
function act(
  { stake, floats, limits }: Table,
  before: MinesView,
  move: z.infer<typeof action>,
): Turn<MinesView> {
  const isRefused = move.type === 'pick' ? before.picks.includes(move.tile) : before.picks.length === 0;
  if (isRefused) throw new AppError('ROUND_MOVE_REFUSED');
  const { mines } = before;
  const picks = move.type === 'pick' ? [...before.picks, move.tile] : before.picks;
  const hidden = mineTiles(floats, mines);
  const isLost = picks.some((tile) => hidden.includes(tile));

  const mayGoOn =
    picks.length < MINES_TILES - mines && minesPayout(stake, mines, picks.length + 1) <= limits.maxPayout;
  if (move.type === 'pick' && !isLost && mayGoOn) return { view: { mines, picks }, state: { mines, picks } };
  return {
    view: { mines, picks, mineTiles: hidden } satisfies MinesView,
    outcome: {
      payout: isLost ? ZERO : minesPayout(stake, mines, picks.length),
      oddsHundredths: BigInt(minesHundredths(mines, picks.length)),
    },
  };
}

const rules = defineRules({
  choice: z.strictObject({ mines: z.int().min(MINES_COUNT.min).max(MINES_COUNT.max) }),
  // A round is cashed out before a pick that could pass the limit, so only the first pick must fit.
  topPayout: (stake, { mines }) => minesPayout(stake, mines, 1),
  start: (_table, { mines }): Turn<MinesView> => ({
    view: { mines, picks: [] },
    state: { mines, picks: [] },
  }),
  moves: { action, act },
});

export const mines: Definitions['own'] = { ...ORIGINAL, rules };
