import { useBrand } from '@pavilion/app-kit';
import { HOUSE_PROVIDER, type LobbyGame } from '@pavilion/contract/casino';
import { createContext, memo, use } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useGameName } from '../games/use-game-name';
import { FavouriteButton } from './favourite-button';
import { GameArt } from './game-art';
import styles from './game-tile.module.css';

/** The address of the list that the tiles stand in, for the game's Back link. */
export const LobbyAddress = createContext<string | undefined>(undefined);

export const GameTile = memo(function GameTile({ game }: { game: LobbyGame }) {
  const { t } = useTranslation('casino-light');
  const brand = useBrand();
  const nameOf = useGameName();
  const isOwn = game.provider === HOUSE_PROVIDER;
  const maker = isOwn ? brand.name : game.provider;
  return (
    <li className={styles.tile}>
      <Link to={game.path} state={{ lobby: use(LobbyAddress) }} className={styles.link}>
        <span className={styles.art} aria-hidden>
          <GameArt game={game} />
        </span>
        <span className={styles.caption}>
          <span className={styles.name}>{nameOf(game)}</span>{' '}
          <span className={styles.maker}>
            {isOwn && game.category === 'live' ? t('tiles.automated') : maker}
          </span>
        </span>{' '}
        <span className={styles.flags}>
          {game.isFeatured && <span className={styles.featured}>{t('tiles.featured')}</span>}{' '}
          {game.isVip && <span className={styles.vip}>{t('tiles.vip')}</span>}
        </span>
      </Link>
      <FavouriteButton game={game} className={styles.favourite} />
    </li>
  );
});
