import type { LobbyGame } from '@pavilion/contract/casino';
import { useTranslation } from 'react-i18next';
import type { GameEntry } from './game-entry';
import { GAMES } from './games';
import { TABLE_GAMES } from './tables/entries';

const ENTRIES = new Map([...GAMES, ...TABLE_GAMES].map((entry) => [entry.id, entry]));

export const entryOf = (gameId: string): GameEntry | undefined => ENTRIES.get(gameId);

/** Our own games' names are translated. A provider's stay as they are. */
export function useGameName(): (game: Pick<LobbyGame, 'gameId' | 'name'>) => string {
  const { t } = useTranslation('casino-light');
  return ({ gameId, name }) => (entryOf(gameId) ? t(`names.${gameId}`, { defaultValue: name }) : name);
}
