import {
  BLACKJACK_MOVES,
  blackjackHalves,
  type BlackjackMove,
  blackjackStakes,
  type BlackjackView,
  payoutOf,
  replayBlackjack,
  shoeOf,
} from '@pavilion/fairness';
import { amount, type Amount, subtract } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import type { Definitions } from './definition';
import { defineRules, type Table, type Turn } from './rules';

/** Two doubled hands that both win. */
const TOP_MULTIPLE = 8n;

/** No card is stored that the player has not seen: each move deals the round again from its seeds. */
interface State {
  firstStake: string;
  moves: BlackjackMove[];
  allowed: BlackjackMove[];
}

function turnAfter({ floats, stake }: Table, firstStake: Amount, moves: BlackjackMove[]): Turn<State> {
  const table = replayBlackjack(shoeOf(floats), moves);
  return {
    view: { ...table, moves } satisfies BlackjackView,
    state: { firstStake: String(firstStake), moves, allowed: table.allowed },
    addedStake: subtract(amount(firstStake * BigInt(blackjackStakes(table))), stake),
    outcome: table.active === null ? { payout: payoutOf(firstStake, blackjackHalves(table), 2) } : undefined,
  };
}

const rules = defineRules<object, State, { move: BlackjackMove }>({
  choice: z.strictObject({}),
  topPayout: (stake) => amount(stake * TOP_MULTIPLE),
  start: (table) => turnAfter(table, table.stake, []),
  moves: {
    action: z.strictObject({ move: z.enum(BLACKJACK_MOVES) }),
    act(table, { firstStake, moves, allowed }, { move }) {
      if (!allowed.includes(move)) throw new AppError('ROUND_MOVE_REFUSED');
      return turnAfter(table, amount(BigInt(firstStake)), [...moves, move]);
    },
  },
});

export const blackjack: Definitions['own'] = {
  keywords: '21 cards cartes carte cartas',
  category: 'table',
  returnPercent: 99.43,
  limits: { maxStake: 5000, maxPayout: 40_000 },
  rules,
};
