import { payoutOf, type Slot, slotReturnPercent, type SlotView } from '@pavilion/fairness';
import { z } from 'zod';
import type { Definitions } from './definition';
import { defineRules } from './rules';

/** At most, on the player's screen. */
const SPIN_MS = 4000;

/** No spin can pay 2,000 times its stake, so the payout limit never cuts the return. */
export const slotGame = (slot: Slot): Definitions['own'] => ({
  keywords: 'slots machines à sous tragaperras',
  category: 'slot',
  returnPercent: slotReturnPercent(slot),
  limits: { maxStake: 500, maxPayout: 1_000_000 },
  rules: defineRules({
    choice: z.strictObject({}),
    start({ stake, floats }) {
      const { spins, pays } = slot.play(floats);
      return {
        view: { spins } satisfies SlotView,
        outcome: { payout: payoutOf(stake, pays), revealMs: spins.length * SPIN_MS },
      };
    },
  }),
});
