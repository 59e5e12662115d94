import type { GameId, GAMES } from '@pavilion/contract/games';
import { baccarat, dragonTiger, pearlReef, sunTemple, teenPatti } from '@pavilion/fairness';
import { andarBahar } from './andar-bahar';
import { blackjack } from './blackjack';
import type { Definitions } from './definition';
import { dice } from './dice';
import { duelTable } from './duels';
import { jet } from './jet';
import { keno } from './keno';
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
  keno,
  'pearl-reef': slotGame(pearlReef),
  'sun-temple': slotGame(sunTemple),
  jet,
  roulette,
  blackjack,
  'live-roulette': liveRoulette,
  'andar-bahar': andarBahar,
  'teen-patti': duelTable(teenPatti, { keywords: '3 teenpatti flash', returnPercent: 99 }),
  'dragon-tiger': duelTable(dragonTiger, { keywords: 'dragontiger', returnPercent: 96.15 }),
  baccarat: duelTable(baccarat, { keywords: 'punto banco', returnPercent: 98.77 }),
};
