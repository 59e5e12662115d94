import type { GameId } from '@pavilion/contract/games';
import type { ComponentType } from 'react';
import { AndarBaharArt } from './andar-bahar/art';
import { BaccaratArt } from './baccarat/art';
import { BlackjackArt } from './blackjack/art';
import { DiceArt } from './dice/art';
import { DragonTigerArt } from './dragon-tiger/art';
import type { ArtProps } from './game-module';
import { JetTileArt } from './jet/art';
import { KenoArt } from './keno/art';
import { LimboArt } from './limbo/art';
import { LiveRouletteArt } from './live-roulette/art';
import { MinesArt } from './mines/art';
import { ReefArt } from './pearl-reef/art';
import { PlinkoArt } from './plinko/art';
import { RouletteArt } from './roulette/art';
import { TempleArt } from './sun-temple/art';
import { TeenPattiArt } from './teen-patti/art';

/**
 * Each is an `<svg viewBox="0 0 120 160">` that fills the tile. The name is laid over its lowest 45 units.
 * They stand apart from the games' loaders, which the landing page has no use for.
 */
export const TILE_ART: Record<GameId, ComponentType<ArtProps>> = {
  'andar-bahar': AndarBaharArt,
  baccarat: BaccaratArt,
  blackjack: BlackjackArt,
  dice: DiceArt,
  'dragon-tiger': DragonTigerArt,
  jet: JetTileArt,
  keno: KenoArt,
  limbo: LimboArt,
  'live-roulette': LiveRouletteArt,
  mines: MinesArt,
  'pearl-reef': ReefArt,
  plinko: PlinkoArt,
  roulette: RouletteArt,
  'sun-temple': TempleArt,
  'teen-patti': TeenPattiArt,
};
