import { useFormat } from '@pavilion/app-kit';
import type { FancyQuote, MarketType } from '@pavilion/contract/matches';
import { amountToNumber, roundToCent } from '@pavilion/money';
import type { RunsRange } from '@pavilion/odds';
import { BarChart } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './fancy.module.css';
import { rangeText } from './range-text';

interface RunsBookProps {
  type?: MarketType;
  /** Null without a bet. */
  ranges: RunsRange[] | null;
  quote: FancyQuote | undefined;
  isClosed: boolean;
}

/** What the player's bets make for every number of runs, and how the quote reads. */
export function RunsBook({ type, ranges, quote, isClosed }: RunsBookProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  return (
    <div className={styles.book}>
      {ranges ? (
        <BarChart
          label={t('fancy.profitByRuns')}
          bars={ranges.map((range) => ({
            label: rangeText(t, range, type),
            value: amountToNumber(range.profit),
            text: format.signedMoney(roundToCent(range.profit)),
          }))}
        />
      ) : (
        <p>{isClosed ? t('fancy.closedBook') : t('fancy.emptyBook')}</p>
      )}
      {quote && <p>{t('fancy.rule', { yes: quote.yes.line, no: quote.no.line })}</p>}
    </div>
  );
}
