import { useLobbyAddress } from '@pavilion/app-kit';
import { Badge, buttonClass } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { gameQuery } from '../api/lobby';
import { useGameName } from '../games/use-game-name';
import { FavouriteButton } from '../lobby/favourite-button';
import styles from './game-page.module.css';
import { TableSwitch } from './table-switch';

export function GameHeader({ gameId }: { gameId: string }): ReactElement {
  const { t } = useTranslation('casino');
  const nameOf = useGameName();
  const lobby = useLobbyAddress();
  const game = gameQuery.useQuery({ params: { gameId } }).data;
  const square = clsx(buttonClass({ variant: 'ghost' }), styles.square);
  return (
    <div className={styles.header}>
      <Link to={lobby} className={square} aria-label={t('casino-light:tiles.all')}>
        <ChevronLeft aria-hidden />
      </Link>
      <h1>{nameOf({ gameId })}</h1>
      {game && <Badge>{t('game.returnShort', { percent: game.returnPercent })}</Badge>}
      <TableSwitch gameId={gameId} />
      {game && <FavouriteButton game={game} className={square} />}
    </div>
  );
}
