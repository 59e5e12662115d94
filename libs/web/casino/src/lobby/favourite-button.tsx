import type { LobbyGame } from '@pavilion/contract/casino';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { lobbyApi } from '../api/lobby';
import { useGameName } from '../registry';

export function FavouriteButton({ game, className }: { game: LobbyGame; className?: string }): ReactNode {
  const { t } = useTranslation('casino-light');
  const nameOf = useGameName();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const { gameId } = game;
  const { isSaved } = lobbyApi.useCasinoMineQuery(undefined, {
    skip: !isSignedIn,
    selectFromResult: ({ data }) => ({
      isSaved: data?.favourites.some((each) => each.gameId === gameId) ?? false,
    }),
  });
  const [save, { isLoading, originalArgs }] = lobbyApi.useCasinoFavouriteMutation();
  if (!isSignedIn) return null;

  const isFavourite = isLoading && originalArgs ? originalArgs.isFavourite : isSaved;
  return (
    <button
      type="button"
      className={className}
      aria-label={t('tiles.favourite', { game: nameOf(game) })}
      aria-pressed={isFavourite}
      onClick={() => void save({ gameId, isFavourite: !isFavourite })}
    >
      <Heart aria-hidden size={18} fill={isFavourite ? 'currentColor' : 'none'} />
    </button>
  );
}
