import type { CasinoRound } from '@pavilion/contract/casino';
import type { BlackjackMove } from '@pavilion/fairness';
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
