import type { LobbyGame } from '@pavilion/contract/casino';
import { selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Heart } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mineQuery, setFavourite } from '../api/lobby';
import { useGameName } from '../games/use-game-name';

export function FavouriteButton({ game, className }: { game: LobbyGame; className?: string }): ReactNode {
  const { t } = useTranslation('casino-light');
  const nameOf = useGameName();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const { gameId } = game;
  const { isSaved } = mineQuery.useQuery(undefined, {
    skip: !isSignedIn,
    selectFromResult: ({ data }) => ({
      isSaved: data?.favourites.some((each) => each.gameId === gameId) ?? false,
    }),
  });
  const dispatch = useAppDispatch();
  const [wanted, setWanted] = useState<boolean>();
  if (!isSignedIn) return null;

  const isFavourite = wanted ?? isSaved;
  async function toggle(): Promise<void> {
    setWanted(!isFavourite);
    const { data } = await dispatch(setFavourite({ body: { gameId, isFavourite: !isFavourite } }));
    if (data) dispatch(mineQuery.put(undefined, data));
    setWanted(undefined);
  }
  return (
    <button
      type="button"
      className={className}
      aria-label={t('tiles.favourite', { game: nameOf(game) })}
      aria-pressed={isFavourite}
      onClick={() => void toggle()}
    >
      <Heart aria-hidden size={18} fill={isFavourite ? 'currentColor' : 'none'} />
    </button>
  );
}
