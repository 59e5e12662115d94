import { Badge, buttonClass } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { lobbyApi } from '../api/lobby';
import type { GameEntry } from '../game-entry';
import { FavouriteButton } from '../lobby/favourite-button';
import styles from './game-page.module.css';

export function GameHeader({ entry }: { entry: GameEntry }): ReactElement {
  const { t } = useTranslation('casino');
  const game = lobbyApi.useCasinoGameQuery(entry.id).data;
  const square = clsx(buttonClass({ variant: 'ghost' }), styles.square);
  return (
    <div className={styles.header}>
      <Link to="/casino" className={square} aria-label={t('casino-light:tiles.all')}>
        <ChevronLeft aria-hidden />
      </Link>
      <h1>{t(entry.nameKey)}</h1>
      {game && <Badge>{t('game.returnShort', { percent: game.returnPercent })}</Badge>}
      {game && <FavouriteButton game={game} className={square} />}
    </div>
  );
}
