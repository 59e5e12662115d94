import type { GameId, GAMES } from '@pavilion/contract/games';
import { pearlReef, sunTemple } from '@pavilion/fairness';
import { andarBahar } from './andar-bahar';
import { blackjack } from './blackjack';
import type { Definitions } from './definition';
import { dice } from './dice';
import { jet } from './jet';
import { limbo } from './limbo';
import { mines } from './mines';
import { plinko } from './plinko';
import { liveRoulette, roulette } from './roulette';
import { slotGame } from './slot';

/** In the lobby's order, until staff or play change it. */
export const DEFINITIONS: { [Id in GameId]: Definitions[(typeof GAMES)[Id]['rounds']] } = {
  plinko,
  mines,
  dice,
  limbo,
  'pearl-reef': slotGame(pearlReef),
  'sun-temple': slotGame(sunTemple),
  jet,
  roulette,
  blackjack,
  'live-roulette': liveRoulette,
  'andar-bahar': andarBahar,
};
