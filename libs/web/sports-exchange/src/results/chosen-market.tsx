import { useFormat } from '@pavilion/app-kit';
import type { MarketOutcome } from '@pavilion/contract/betting';
import type { LogEntry } from '@pavilion/contract/matches';
import { Badge, Card, Notice } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName } from '../prices/market-name';
import { DecidingBalls } from './deciding-balls';
import { outcomeText } from './outcome-text';
import styles from './results.module.css';

/** The market that the address names: its result, what that means for a bet, and how it came about. */
export function ChosenMarket({
  market,
  log,
}: {
  market: MarketOutcome;
  log: readonly LogEntry[];
}): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const heading = useRef<HTMLHeadingElement>(null);
  const { marketId, kind, result, closedAt, resettled, correction } = market;
  // The link that led here may be far down the same page. Someone who is moving along the tabs keeps their place.
  useEffect(() => {
    if (document.activeElement?.getAttribute('role') !== 'tab') heading.current?.focus();
  }, [marketId]);

  return (
    <Card className={styles.chosen} aria-label={t('results.chosen')}>
      <div className={styles.verdict}>
        <h2 ref={heading} tabIndex={-1}>
          {marketName(t, market)}
        </h2>
        <Badge>{t(`kind.${kind}`)}</Badge>
        <strong>{result ? outcomeText(t, market) : t('results.undecided')}</strong>
        {result && 'runs' in result && (
          <p>{t('results.lines', { runs: result.runs, above: result.runs + 1 })}</p>
        )}
        {result && 'void' in result && <p>{t('results.returned')}</p>}
        {closedAt && <p>{t('results.settledAt', { time: format.dateTime(closedAt) })}</p>}
      </div>
      {resettled && (
        <Notice tone="warning" title={t('results.corrected')}>
          {correction &&
            t('results.was', {
              result: outcomeText(t, market, correction.was),
              time: format.dateTime(correction.at),
            })}
        </Notice>
      )}
      <DecidingBalls market={market} log={log} />
    </Card>
  );
}
