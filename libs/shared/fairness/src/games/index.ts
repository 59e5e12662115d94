import type { GameId, GameWith } from '@pavilion/contract/games';
import { duelVerifier } from '../duel';
import { slotVerifier } from '../slot';
import type { ChainVerifier, Verifier } from '../verifier';
import { andarBaharVerifier } from './andar-bahar';
import { baccarat } from './baccarat';
import { cardsVerifier } from './blackjack';
import { diceVerifier } from './dice';
import { dragonTiger } from './dragon-tiger';
import { jetVerifier } from './jet';
import { kenoVerifier } from './keno';
import { limboVerifier } from './limbo';
import { minesVerifier } from './mines';
import { pearlReef } from './pearl-reef';
import { plinkoVerifier } from './plinko';
import { liveRouletteVerifier, rouletteVerifier } from './roulette';
import { sunTemple } from './sun-temple';
import { teenPatti } from './teen-patti';

export * from './andar-bahar';
export * from './baccarat';
export * from './blackjack';
export * from './dice';
export * from './dragon-tiger';
export * from './jet';
export * from './keno';
export * from './limbo';
export * from './mines';
export * from './pearl-reef';
export * from './plinko';
export * from './roulette';
export * from './roulette-spots';
export * from './roulette-wheel';
export * from './sun-temple';
export * from './teen-patti';

/** In the order in which the verifiers list them. */
export const VERIFIERS: {
  [Id in GameId]: Id extends GameWith<{ rounds: 'own' }> ? Verifier : ChainVerifier;
} = {
  dice: diceVerifier,
  limbo: limboVerifier,
  mines: minesVerifier,
  plinko: plinkoVerifier,
  keno: kenoVerifier,
  'pearl-reef': slotVerifier(pearlReef),
  'sun-temple': slotVerifier(sunTemple),
  roulette: rouletteVerifier,
  blackjack: cardsVerifier,
  jet: jetVerifier,
  'live-roulette': liveRouletteVerifier,
  'andar-bahar': andarBaharVerifier,
  baccarat: duelVerifier(baccarat),
  'dragon-tiger': duelVerifier(dragonTiger),
  'teen-patti': duelVerifier(teenPatti),
};
