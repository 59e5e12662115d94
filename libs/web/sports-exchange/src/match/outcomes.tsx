import type { Market } from '@pavilion/contract/matches';
import { profitByRuns, profitByWinner } from '@pavilion/odds';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Holding } from '../api/position';
import { rangeText } from '../fancy/range-text';
import { runnerName } from '../prices/runner-name';
import { Signed } from './runner-profit';
import styles from './runner-profit.module.css';

interface OutcomesProps {
  market: Market;
  holding: Holding;
  /** Names the outcomes, and leaves their figures out. */
  isBlank?: boolean;
}

/** The profit for each way that a market can end. */
export function Outcomes({ market, holding, isBlank }: OutcomesProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const profits = profitByWinner(holding.runners);
  const outcomes =
    market.kind === 'fancy'
      ? profitByRuns(holding.lines).map((range) => ({ label: rangeText(t, range), profit: range.profit }))
      : market.runners.map((runner, index) => ({
          label: runner.role ? runnerName(t, runner, market) : t('slip.ifWins', { runner: runner.name }),
          profit: profits[index],
        }));
  return (
    <dl className={styles.outcomes}>
      {outcomes.map(({ label, profit }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{isBlank || profit === undefined ? '–' : <Signed value={profit} />}</dd>
        </div>
      ))}
    </dl>
  );
}
