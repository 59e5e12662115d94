import type { Language } from '@pavilion/contract';

export interface GameEntry {
  /** The same in every language, or one for each. */
  readonly name: string | Record<Language, string>;
  /**
   * `own` rounds are drawn from the player's seeds. The others are shared by all players: a `table` takes chips on
   * spots, and a `flight` has routes of its own.
   */
  readonly rounds: 'own' | 'table' | 'flight';
  /** The weight of an offer that its stakes take: its own id, another game's, or `slots`. */
  readonly countsAs: string;
  /** It has a second table, `ID-vip`, with the same rules and higher limits. */
  readonly hasVip?: true;
}

/** Our own games. Each layer keeps a record by these ids, so the type checker names whatever a new one lacks. */
export const GAMES = {
  dice: { name: { en: 'Dice', fr: 'Dés', it: 'Dadi', es: 'Dados' }, rounds: 'own', countsAs: 'dice' },
  limbo: { name: 'Limbo', rounds: 'own', countsAs: 'limbo' },
  mines: { name: { en: 'Mines', fr: 'Mines', it: 'Mine', es: 'Minas' }, rounds: 'own', countsAs: 'mines' },
  plinko: { name: 'Plinko', rounds: 'own', countsAs: 'plinko' },
  keno: { name: 'Keno', rounds: 'own', countsAs: 'keno' },
  jet: { name: 'Jet', rounds: 'flight', countsAs: 'jet' },
  roulette: {
    name: { en: 'Roulette', fr: 'Roulette', it: 'Roulette', es: 'Ruleta' },
    rounds: 'own',
    countsAs: 'roulette',
    hasVip: true,
  },
  blackjack: { name: 'Blackjack', rounds: 'own', countsAs: 'blackjack', hasVip: true },
  'live-roulette': {
    name: { en: 'Auto Roulette', fr: 'Roulette auto', it: 'Roulette auto', es: 'Ruleta auto' },
    rounds: 'table',
    countsAs: 'roulette',
    hasVip: true,
  },
  'andar-bahar': { name: 'Andar Bahar', rounds: 'table', countsAs: 'andar-bahar', hasVip: true },
  // An offer that makes one card game at evens count for less means them all.
  baccarat: {
    name: { en: 'Baccarat', fr: 'Baccara', it: 'Baccarat', es: 'Bacará' },
    rounds: 'table',
    countsAs: 'andar-bahar',
    hasVip: true,
  },
  'dragon-tiger': {
    name: { en: 'Dragon Tiger', fr: 'Dragon Tigre', it: 'Drago Tigre', es: 'Dragón Tigre' },
    rounds: 'table',
    countsAs: 'andar-bahar',
    hasVip: true,
  },
  'teen-patti': { name: 'Teen Patti', rounds: 'table', countsAs: 'andar-bahar', hasVip: true },
  'pearl-reef': {
    name: { en: 'Pearl Reef', fr: 'Récif de perles', it: 'Scogliera di perle', es: 'Arrecife de perlas' },
    rounds: 'own',
    countsAs: 'slots',
  },
  'sun-temple': {
    name: { en: 'Sun Temple', fr: 'Temple du Soleil', it: 'Tempio del Sole', es: 'Templo del Sol' },
    rounds: 'own',
    countsAs: 'slots',
  },
} as const satisfies Record<string, GameEntry>;
