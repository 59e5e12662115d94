import type { CasinoRound } from '@pavilion/contract/casino';
import type { BlackjackMove } from '@pavilion/fairness';
import { played, refused } from '../../../test/outcome-stories';
import { story } from '../../../test/game-stories';
import { firstPair, handOf } from '../../../test/mock-tables';

export default { title: 'Casino/Games/Blackjack' };

export const BlackjackVip = story(
  'blackjack-vip',
  99.43,
  () => {
    let [roundId, stake, moves] = [firstPair(), 100, [] as BlackjackMove[]];
    return {
      'POST /casino/play': ({ body }) =>
        handOf(++roundId, (stake = (body as CasinoRound).stake), (moves = [])),
      'POST /casino/act': ({ body }) =>
        handOf(
          roundId,
          stake,
          (moves = [...moves, (body as { action: { move: BlackjackMove } }).action.move]),
        ),
    };
  },
  handOf(firstPair(), 100, []),
);

/** The first deal that ends by itself, with a blackjack on one side. */
function dealThatPays(payout: number): CasinoRound {
  for (let roundId = 1; ; roundId++) {
    const round = handOf(roundId, 1, []);
    if (round.status === 'settled' && round.payout === payout) return round;
  }
}

export const Win = played('blackjack', dealThatPays(2.5));
export const Loss = played('blackjack', dealThatPays(0));
export const Refusal = refused('blackjack');
