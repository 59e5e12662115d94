import type { SlotView } from '@pavilion/fairness';
import type { ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useMultiple } from '../../frame/multiple';
import type { GameModule } from '../../game-entry';
import { sameJson } from '../parts';
import { SlotGame } from './slot-game';
import { SlotPays } from './slot-pays';
import type { SlotTheme } from './theme';

export const slotModule = (theme: SlotTheme, Rules: ComponentType): GameModule<SlotView> => ({
  Game: () => <SlotGame theme={theme} />,
  Rules,
  Paytable: () => <SlotPays theme={theme} />,
  Summary: function Summary({ round }) {
    const { t } = useTranslation('casino');
    const multiple = useMultiple().returned(round);
    return round.view.spins.length > 1 ? t('slot.withFree', { multiple }) : multiple;
  },
  check: ({ view }) => ({
    verifier: theme.hasLines ? 'pearl-reef' : 'sun-temple',
    matches: (result) => sameJson(result, view.spins),
  }),
});
