import { shippedLanguageIn } from '@pavilion/app-kit';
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
  // What the brand has reworded is there already, and stays.
  const language = shippedLanguageIn(i18n);
  i18n.addResourceBundle(language, 'casino', game.texts[language], true);
  return game;
}
