import { useFormat } from '@pavilion/app-kit';
import { pocketColour, type RouletteSpot, spotMultiple } from '@pavilion/fairness';
import { BottomSheet } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import felt from '../../tables/felt/felt.module.css';
import { insideSpotsWith } from './layout-geometry';
import styles from './roulette.module.css';
import { useSpotName } from './use-spot-name';

interface Props {
  pocket: number | null;
  onPick(spot: RouletteSpot): void;
  onClose(): void;
}

/** The bets on the lines around a number, as buttons: for a thumb, a keyboard or a screen reader. */
export function InsideBets({ pocket, onPick, onClose }: Props): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const nameOf = useSpotName();
  return (
    <BottomSheet
      open={pocket !== null}
      onClose={onClose}
      title={t('roulette.betsWith', { pocket })}
      closeLabel={t('close')}
    >
      <div className={clsx(felt.colours, styles.insideBets)}>
        {insideSpotsWith(pocket ?? 0).map((spot) => {
          const pays = t('tables.toOne', { odds: format.number(spotMultiple(spot) - 1) });
          return (
            <button
              key={spot.id}
              type="button"
              aria-label={`${nameOf(spot)}: ${pays}`}
              onClick={() => onPick(spot)}
            >
              <b>{t(`roulette.kind.${spot.kind}`)}</b>
              <small>{pays}</small>
              <span>
                {spot.numbers.map((n) => (
                  <i key={n} data-colour={pocketColour(n)}>
                    {n}
                  </i>
                ))}
              </span>
            </button>
          );
        })}
      </div>
    </BottomSheet>
  );
}
