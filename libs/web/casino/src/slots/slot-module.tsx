import { gridAt, type SlotView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../fairness/fairness.module.css';
import { isSameResult } from '../fairness/is-same-result';
import { useMultiple } from '../frame';
import type { GameModule } from '../games/game-module';
import { SlotGame } from './slot-game';
import { SlotPays } from './slot-pays';
import type { SlotTheme } from './theme';

function Spins({ theme: { slot, symbols }, spins }: { theme: SlotTheme; spins: number[][] }): ReactElement[] {
  const { t } = useTranslation('casino');
  return spins.map((stops, spin) => (
    <div key={spin}>
      <div className={styles.tiles} aria-hidden>
        {[0, 1, 2].flatMap((row) =>
          gridAt(slot.reels, stops).map((window, reel) => (
            <svg key={`${row} ${reel}`} viewBox="0 0 48 48">
              {symbols[window[row] ?? '']}
            </svg>
          )),
        )}
      </div>
      {t('slot.stops', { stops: stops.join(', ') })}
    </div>
  ));
}

export const slotModule = (
  theme: SlotTheme,
  own: Pick<GameModule, 'texts' | 'Rules'>,
): GameModule<SlotView> => ({
  ...own,
  Game: () => <SlotGame theme={theme} />,
  Paytable: () => <SlotPays theme={theme} />,
  Summary: function Summary({ round }) {
    const { t } = useTranslation('casino');
    const multiple = useMultiple().returned(round);
    return round.view.spins.length > 1 ? t('slot.withFree', { multiple }) : multiple;
  },
  Result: ({ result }) => <Spins theme={theme} spins={result} />,
  check: ({ view }) => ({ matches: (result) => isSameResult(result, view.spins) }),
});
