import { gameIdOf, tableIdsOf } from '@pavilion/contract/games';
import { buttonClass } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { gameQuery } from '../api/lobby';
import styles from './game-page.module.css';

/** Leads from a game's ordinary table to its VIP one and back, while the other is open. */
export function TableSwitch({ gameId }: { gameId: string }): ReactNode {
  const { t } = useTranslation('casino');
  const id = gameIdOf(gameId);
  const otherId = (id && tableIdsOf(id).find((each) => each !== gameId)) ?? '';
  const other = gameQuery.useQuery({ params: { gameId: otherId } }, { skip: !otherId }).currentData;
  if (!other?.isEnabled) return null;
  const label = t(other.isVip ? 'game.toVip' : 'game.fromVip', { min: other.minStake });
  return (
    <Link
      replace
      to={`/casino/${otherId}`}
      className={clsx(buttonClass({ variant: other.isVip ? 'secondary' : 'primary' }), styles.square)}
      aria-label={label}
      title={label}
    >
      {t('game.vip')}
    </Link>
  );
}
