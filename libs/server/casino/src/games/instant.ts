import {
  DICE_CHANCE,
  diceChance,
  dicePayout,
  diceRoll,
  type DiceView,
  diceWins,
  LIMBO_TARGET,
  limboResult,
  type LimboView,
  payoutOf,
  PLINKO_RISKS,
  PLINKO_ROWS,
  plinkoBucket,
  plinkoPath,
  plinkoPays,
  type PlinkoView,
  type Slot,
  type SlotView,
} from '@pavilion/fairness';
import { ZERO } from '@pavilion/money';
import { z } from 'zod';
import { defineRules, type GameRules } from '../game';

/** At most, on the player's screen. */
const SPIN_MS = 4000;

export const diceRules = defineRules({
  choice: z
    .strictObject({ side: z.enum(['under', 'over']), target: z.int() })
    .refine((bet) => diceChance(bet) >= DICE_CHANCE.min && diceChance(bet) <= DICE_CHANCE.max, {
      path: ['target'],
      message: 'must be in hundredths, and leave a chance from 0.01% to 98%',
    }),
  topPayout: dicePayout,
  start({ stake, floats }, bet) {
    const roll = diceRoll(floats());
    return {
      view: { ...bet, roll } satisfies DiceView,
      outcome: {
        payout: diceWins(bet, roll) ? dicePayout(stake, bet) : ZERO,
        oddsHundredths: 990_000n / BigInt(diceChance(bet)),
      },
    };
  },
});

export const limboRules = defineRules({
  choice: z.strictObject({ target: z.int().min(LIMBO_TARGET.min).max(LIMBO_TARGET.max) }),
  topPayout: (stake, { target }) => payoutOf(stake, target),
  start({ stake, floats }, { target }) {
    const result = limboResult(floats());
    return {
      view: { target, result } satisfies LimboView,
      outcome: { payout: result >= target ? payoutOf(stake, target) : ZERO, oddsHundredths: BigInt(target) },
    };
  },
});

export const plinkoRules = defineRules({
  choice: z.strictObject({
    rows: z.int().min(PLINKO_ROWS.min).max(PLINKO_ROWS.max),
    risk: z.enum(PLINKO_RISKS),
  }),
  topPayout: (stake, { rows, risk }) => payoutOf(stake, Math.max(...plinkoPays(rows, risk))),
  start({ stake, floats }, { rows, risk }) {
    const path = plinkoPath(floats, rows);
    return {
      view: { rows, risk, path } satisfies PlinkoView,
      outcome: { payout: payoutOf(stake, plinkoPays(rows, risk)[plinkoBucket(path)] ?? 0) },
    };
  },
});

export const slotRules = (slot: Slot): GameRules =>
  defineRules({
    choice: z.strictObject({}),
    start({ stake, floats }) {
      const { spins, pays } = slot.play(floats);
      return {
        view: { spins } satisfies SlotView,
        outcome: { payout: payoutOf(stake, pays), revealMs: spins.length * SPIN_MS },
      };
    },
  });
