import { pearlReef, type Slot, slotReturnPercent, sunTemple } from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import type { OwnGame } from '../game';
import { TABLE_GAMES } from '../tables';
import { diceRules, limboRules, plinkoRules, slotRules } from './instant';
import { minesRules } from './mines';

const original = {
  category: 'original',
  returnPercent: 99,
  limits: { maxStake: 10_000, maxPayout: 1_000_000 },
} as const;

/** No spin can pay 2,000 times its stake, so the payout limit never cuts the return. */
const slotGame = (slot: Slot, name: string, keywords: string): OwnGame => ({
  id: slot.id,
  name,
  keywords: `${keywords} slots machines à sous tragaperras`,
  category: 'slot',
  returnPercent: slotReturnPercent(slot),
  limits: { maxStake: 500, maxPayout: 1_000_000 },
  rules: slotRules(slot),
});

/** In the lobby's order, until staff or play change it. */
export const OWN_GAMES: readonly OwnGame[] = [
  { ...original, id: 'plinko', name: 'Plinko', rules: plinkoRules },
  { ...original, id: 'mines', name: 'Mines', keywords: 'minas', rules: minesRules },
  // 10,001 rolls are possible, so a chance is a shade under its figure.
  {
    ...original,
    id: 'dice',
    name: 'Dice',
    keywords: 'dés dadi dados',
    returnPercent: 98.99,
    rules: diceRules,
  },
  { ...original, id: 'limbo', name: 'Limbo', rules: limboRules },
  slotGame(pearlReef, 'Pearl Reef', 'récif de perles scogliera di perle arrecife de perlas'),
  slotGame(sunTemple, 'Sun Temple', 'temple du soleil tempio del sole templo del sol'),
  ...TABLE_GAMES,
];

export function gameOf(gameId: string): OwnGame {
  const game = OWN_GAMES.find(({ id }) => id === gameId);
  if (!game) throw new AppError('GAME_NOT_FOUND');
  return game;
}
