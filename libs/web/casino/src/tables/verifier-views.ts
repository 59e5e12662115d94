import type { VerifierView } from '../game-entry';
import { CardsResult, CrashResult, DealResult, PocketResult } from './verified-results';

export const TABLE_VERIFIER_VIEWS: readonly VerifierView[] = [
  { id: 'roulette', nameKey: 'casino-light:names.roulette', Result: PocketResult },
  { id: 'blackjack', nameKey: 'casino-light:names.blackjack', Result: CardsResult },
  { id: 'jet', nameKey: 'casino-light:names.jet', Result: CrashResult },
  { id: 'live-roulette', nameKey: 'casino-light:names.live-roulette', Result: PocketResult },
  { id: 'andar-bahar', nameKey: 'casino-light:names.andar-bahar', Result: DealResult },
];
