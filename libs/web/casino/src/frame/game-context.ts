import type { GameDetails } from '@pavilion/contract/casino';
import { createContext, useContext } from 'react';

export const GameContext = createContext<GameDetails | null>(null);

/** The game of this page, with its limits on this brand. */
export function useGame(): GameDetails {
  const game = useContext(GameContext);
  if (!game) throw new Error('A game needs a GameContext above it.');
  return game;
}
