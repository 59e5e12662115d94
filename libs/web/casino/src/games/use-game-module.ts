import type { Language } from '@pavilion/contract';
import type { GameId } from '@pavilion/contract/games';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameModule } from './game-module';
import { GAME_LOADERS } from './index';

const modules: Partial<Record<GameId, Promise<{ game: GameModule }>>> = {};

export const loadGame = (id: GameId): Promise<{ game: GameModule }> => (modules[id] ??= GAME_LOADERS[id]());

/** Suspends until the game's code has come, and gives i18next its texts. */
export function useGameModule(id: GameId): GameModule {
  const { i18n } = useTranslation('casino');
  const { game } = use(loadGame(id));
  // Only for the language in use: i18next would not fetch the casino's own texts for one that already had some.
  i18n.addResourceBundle(i18n.language, 'casino', game.texts[i18n.language as Language], true);
  return game;
}
