import { gameLabel } from '@pavilion/app-kit';
import { gameIdOf, gameNameOf } from '@pavilion/contract/games';
import { useTranslation } from 'react-i18next';

/** Our own games' names are translated. A provider's stay as they are. */
export function useGameName(): (game: { gameId: string; name?: string }) => string {
  const { t, i18n } = useTranslation('casino-light');
  return ({ gameId, name = '' }) => {
    const id = gameIdOf(gameId);
    if (!id) return name;
    const game = gameLabel(i18n, id, (language) => gameNameOf(id, language));
    return id === gameId ? game : t('tiles.vipTable', { game });
  };
}
