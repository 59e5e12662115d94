import { pocketColour, type RouletteSpot } from '@pavilion/fairness';
import { useTranslation } from 'react-i18next';

/** Such as "17 black". */
export function usePocketName(): (pocket: number) => string {
  const { t } = useTranslation('casino');
  return (pocket) => t(`roulette.pocket.${pocketColour(pocket)}`, { pocket });
}

export function useSpotName(): (spot: RouletteSpot) => string {
  const { t } = useTranslation('casino');
  const pocketName = usePocketName();
  return ({ id, kind, numbers }) => {
    if (kind === 'straight') return pocketName(Number(id));
    if (numbers.length > 6) return t(`roulette.outside.${id}`);
    return `${t(`roulette.kind.${kind}`)} ${numbers.join(', ')}`;
  };
}
