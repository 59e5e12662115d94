import type { GameId } from '@pavilion/contract/games';
import { AndarBaharArt } from './andar-bahar/art';
import { BlackjackArt } from './blackjack/art';
import { DiceArt } from './dice/art';
import type { GameParts } from './game-module';
import { JetTileArt } from './jet/art';
import { LimboArt } from './limbo/art';
import { LiveRouletteArt } from './live-roulette/art';
import { MinesArt } from './mines/art';
import { ReefArt } from './pearl-reef/art';
import { PlinkoArt } from './plinko/art';
import { RouletteArt } from './roulette/art';
import { TempleArt } from './sun-temple/art';

export const GAME_PARTS: Record<GameId, GameParts> = {
  'andar-bahar': { Art: AndarBaharArt, load: () => import('./andar-bahar/module') },
  blackjack: { Art: BlackjackArt, load: () => import('./blackjack/module') },
  dice: { Art: DiceArt, load: () => import('./dice/module') },
  jet: { Art: JetTileArt, load: () => import('./jet/module') },
  limbo: { Art: LimboArt, load: () => import('./limbo/module') },
  'live-roulette': { Art: LiveRouletteArt, load: () => import('./live-roulette/module') },
  mines: { Art: MinesArt, load: () => import('./mines/module') },
  'pearl-reef': { Art: ReefArt, load: () => import('./pearl-reef/module') },
  plinko: { Art: PlinkoArt, load: () => import('./plinko/module') },
  roulette: { Art: RouletteArt, load: () => import('./roulette/module') },
  'sun-temple': { Art: TempleArt, load: () => import('./sun-temple/module') },
};
