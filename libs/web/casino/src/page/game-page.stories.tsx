import type { ApiCall } from '@pavilion/testing-web';
import { gameScenario, roundOf } from '../../test/scenario';
import { Verifier } from '../fairness/verifier';
import { GameView } from './game-page';

export default { title: 'Casino/Games', component: GameView };

const game = (gameId: string, api: object): object => ({
  args: { gameId },
  parameters: { pavilion: gameScenario(gameId, api) },
});
const answering = (gameId: string, view: object, payout: number): object =>
  game(gameId, { 'POST /casino/play': roundOf(gameId, view, { stake: 1, payout }) });

const openMines = roundOf('mines', { mines: 3, picks: [6, 7, 12] }, { status: 'open', step: 3 });

export const Dice = answering('dice', { side: 'over', target: 5050, roll: 7467 }, 2);
export const Limbo = answering('limbo', { target: 200, result: 132 }, 0);
export const Plinko = answering(
  'plinko',
  { rows: 12, risk: 'medium', path: [1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1] },
  2,
);
export const MinesInMidRound = game('mines', {
  'GET /casino/rounds': ({ query }: ApiCall) => ({
    items: query.state === 'open' ? [openMines] : [],
    nextCursor: null,
  }),
  'POST /casino/act': roundOf(
    'mines',
    { mines: 3, picks: [6, 7, 12], mineTiles: [18, 15, 5] },
    { payout: 14.78 },
  ),
});
export const PearlReef = answering('pearl-reef', { spins: [[0, 0, 0, 0, 0]] }, 0);
export const SunTemple = answering('sun-temple', { spins: [[0, 0, 0, 0, 0]] }, 0);
export const FairPlayVerifier = {
  render: () => <Verifier />,
  parameters: { pavilion: gameScenario('dice') },
};
