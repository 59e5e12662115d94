import type { CasinoRound, SharedGameId, SharedState } from '@pavilion/contract/casino';
import { gameIdOf, GAMES, type TableId } from '@pavilion/contract/games';
import { chipsFromWire, totalOfChips, type WireChips } from '@pavilion/fairness';
import { amountToNumber } from '@pavilion/money';
import { type ApiCall, type ApiHandlers, failure, type Scenario } from '@pavilion/testing-web';
import type { StoryObj } from '@storybook/react-vite';
import { GameView } from '../src/page/game-page';
import { CHAINS, proofOf, roundWith } from './mock-tables';
import { gameScenario } from './scenario';

export function story(
  gameId: TableId,
  returnPercent: number,
  handlers: () => ApiHandlers,
  open?: CasinoRound,
): StoryObj {
  const isVip = gameId.endsWith('-vip');
  const details = {
    returnPercent,
    isVip,
    minStake: isVip ? 100 : 1,
    isShared: GAMES[gameIdOf(gameId)].rounds !== 'own',
  };
  const pavilion: Scenario = {
    ...gameScenario(
      gameId,
      {
        'GET /casino/rounds': ({ query }: ApiCall) => ({
          items: open && query.state !== 'finished' ? [open] : [],
          nextCursor: null,
        }),
      },
      details,
    ),
    setUp: ({ api }) => api.on(handlers()),
  };
  return { render: () => <GameView gameId={gameId} />, parameters: { pavilion } };
}

export const shared = (gameId: SharedGameId, state: SharedState | (() => unknown)) => (): ApiHandlers => ({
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
