import type { Language } from '@pavilion/contract';
import { gameIdOf, gameNameOf } from '@pavilion/contract/games';
import { useTranslation } from 'react-i18next';

/** Our own games' names are translated. A provider's stay as they are. */
export function useGameName(): (game: { gameId: string; name?: string }) => string {
  const { t, i18n } = useTranslation('casino-light');
  return ({ gameId, name = '' }) => {
    const id = gameIdOf(gameId);
    if (!id) return name;
    // The names stand in the contract, since the server searches by them.
    const key = `games.${id}`;
    i18n.addResource(i18n.language, 'casino-light', key, gameNameOf(id, i18n.language as Language));
    return id === gameId ? t(key) : t('tiles.vipTable', { game: t(key) });
  };
}
