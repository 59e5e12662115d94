import type { CasinoRound, SharedGameId, SharedState } from '@pavilion/contract/casino';
import { type BlackjackMove, chipsFromWire, totalOfChips, type WireChips } from '@pavilion/fairness';
import { amountToNumber } from '@pavilion/money';
import { type ApiHandlers, failure, never, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { gameScenario } from '../../../test/scenario';
import { GameView } from '../../page/game-page';
import { TABLE_GAMES } from '../entries';
import { CHAINS, firstPair, handOf, proofOf, roundWith, sharedState, spinOf } from './mock-tables';

export default { title: 'Casino/Tables' } satisfies Meta;

function story(
  gameId: string,
  returnPercent: number,
  handlers: () => ApiHandlers,
  open?: CasinoRound,
): StoryObj {
  const isVip = gameId.endsWith('-vip');
  const details = {
    returnPercent,
    isVip,
    minStake: isVip ? 100 : 1,
    isShared: !/^(roulette|blackjack)/.test(gameId),
  };
  const pavilion: Scenario = {
    ...gameScenario(
      gameId,
      { 'GET /casino/rounds': { items: open ? [open] : [], nextCursor: null } },
      details,
    ),
    setUp: ({ api }) => api.on(handlers()),
  };
  return { render: () => <GameView gameId={gameId} />, parameters: { pavilion } };
}

const shared = (gameId: SharedGameId, state: SharedState | (() => unknown)) => (): ApiHandlers => ({
  'POST /casino/shared/:gameId/watch': { now: 0 },
  'GET /casino/shared/:gameId': state,
  'GET /casino/shared/:gameId/chains': CHAINS,
  'GET /casino/shared/:gameId/rounds/:number': ({ params }) => proofOf(gameId, Number(params.number)),
  'POST /casino/tables/bet': ({ body }) => {
    const view = body as { chips: WireChips };
    return roundWith({ stake: amountToNumber(totalOfChips(chipsFromWire(view.chips))), view });
  },
  'POST /casino/jet/cashout': () => failure('JET_TOO_LATE'),
});

export const Roulette = story('roulette', 97.3, () => {
  let roundId = 0;
  return {
    'POST /casino/play': ({ body }) => {
      const { stake, choice } = body as { stake: number; choice: { chips: WireChips } };
      return spinOf(++roundId, stake, choice.chips);
    },
  };
});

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

export const JetInFlight = story(
  'jet',
  99,
  shared('jet', sharedState('jet', 'running')),
  roundWith({ view: { number: 13, target: 500 } }),
);
export const AutoRoulette = story(
  'live-roulette',
  97.3,
  shared('live-roulette', sharedState('live-roulette', 'betting', { red: 250, 17: 10 })),
);
export const AndarBaharDealt = story(
  'andar-bahar',
  96,
  shared('andar-bahar', sharedState('andar-bahar', 'over', { andar: 250, bahar: 10 })),
);
export const TableLoading = story('andar-bahar', 96, shared('andar-bahar', never));
export const TableFailed = story(
  'andar-bahar',
  96,
  shared('andar-bahar', () => failure('INTERNAL')),
);

export const Tiles: StoryObj = {
  render: () => (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, 140px)', gap: 12, padding: 12 }}>
      {TABLE_GAMES.map(({ id, Art }) => (
        <Art key={id} />
      ))}
    </div>
  ),
};
