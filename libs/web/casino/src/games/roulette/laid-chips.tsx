import { useFormat } from '@pavilion/app-kit';
import { type Chips, ROULETTE_SPOTS, type RouletteSpot } from '@pavilion/fairness';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Chip } from '../../tables/felt/chip';
import { placeAt, pointOf } from './layout-geometry';
import styles from './layout.module.css';
import { useSpotName } from './use-spot-name';

interface Props {
  chips: Chips;
  /** Those of them that are not staked yet. */
  unplaced: Chips;
  winner: number | null;
}

export function LaidChips({ chips, unplaced, winner }: Props): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const nameOf = useSpotName();
  return (
    <>
      {[...chips].map(([id, stake]) => {
        const spot = ROULETTE_SPOTS.get(id) as RouletteSpot;
        const hasLost = winner !== null && !spot.numbers.includes(winner);
        return (
          <span
            key={`${id} ${stake}`}
            role="img"
            aria-label={t('tables.chips.on', { spot: nameOf(spot), stake: format.money(stake) })}
            className={clsx(styles.stack, hasLost && styles.lost, unplaced.has(id) && styles.unplaced)}
            style={placeAt(pointOf(spot))}
          >
            <Chip value={stake} />
          </span>
        );
      })}
    </>
  );
}
