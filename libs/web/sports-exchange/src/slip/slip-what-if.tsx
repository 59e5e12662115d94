import { useFormat } from '@pavilion/app-kit';
import type { ReactNode } from 'react';
import { useHolding } from '../api/position';
import { Outcomes } from '../match/outcomes';
import { whatIfMatched } from './bet-terms';
import type { SlipEntry } from './slip-state';

const MAX_RUNNERS = 3;

/** The market's outcomes with this bet. They are listed before there is a stake, so that typing one moves nothing. */
export function SlipWhatIf({ entry }: { entry: SlipEntry }): ReactNode {
  const { locale } = useFormat();
  const { market } = entry.selection;
  const holding = useHolding(market);
  if (!holding || market.runners.length > MAX_RUNNERS) return null;
  const after = whatIfMatched(holding, [entry], locale);
  const outline = whatIfMatched(holding, [{ ...entry, stake: '0.01' }], locale) ?? holding;
  return <Outcomes market={market} holding={after ?? outline} isBlank={!after} />;
}
