import type { GameId } from '@pavilion/contract/games';
import type { GameModule } from './game-module';

export const GAME_LOADERS: Record<GameId, () => Promise<{ game: GameModule }>> = {
  'andar-bahar': () => import('./andar-bahar/module'),
  baccarat: () => import('./baccarat/module'),
  blackjack: () => import('./blackjack/module'),
  dice: () => import('./dice/module'),
  'dragon-tiger': () => import('./dragon-tiger/module'),
  jet: () => import('./jet/module'),
  keno: () => import('./keno/module'),
  limbo: () => import('./limbo/module'),
  'live-roulette': () => import('./live-roulette/module'),
  mines: () => import('./mines/module'),
  'pearl-reef': () => import('./pearl-reef/module'),
  plinko: () => import('./plinko/module'),
  roulette: () => import('./roulette/module'),
  'sun-temple': () => import('./sun-temple/module'),
  'teen-patti': () => import('./teen-patti/module'),
};
