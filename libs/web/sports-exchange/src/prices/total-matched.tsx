import { useFormat } from '@pavilion/app-kit';
import type { Market } from '@pavilion/contract/matches';
import { useTotalMatched } from '@pavilion/realtime';
import type { ReactNode } from 'react';
import { useLightTexts } from '../light/use-light-texts';

export function TotalMatched({ market }: { market: Market }): ReactNode {
  const t = useLightTexts();
  const format = useFormat();
  const total = useTotalMatched(market);
  return total > 0 && <span>{t('market.matched', { amount: format.money(total) })}</span>;
}
