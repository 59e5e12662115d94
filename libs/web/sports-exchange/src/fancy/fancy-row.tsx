import { maxAmount, minAmount } from '@pavilion/money';
import { profitByRuns } from '@pavilion/odds';
import { type MarketInMatch, useMarketState } from '@pavilion/realtime';
import { ChevronDown } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasMatched, useHolding } from '../api/position';
import { Signed } from '../match/runner-profit';
import { FancyCells } from '../prices/fancy-cells';
import { marketName, shortMarketName } from '../prices/market-name';
import { Pause } from '../prices/pause';
import { useEntriesIn, usePickForSlip } from '../slip/use-slip';
import styles from './fancy.module.css';
import { RunsBook } from './runs-book';
import { countText } from './range-text';

/** One fancy market, at a height that never changes. Its name opens the player's book. */
export const FancyRow = memo(function FancyRow({ match, market }: MarketInMatch): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const state = useMarketState(market);
  // Only a match in play has a delay.
  const inPlay = state.betDelayMs > 0;
  const lines = useHolding(market)?.lines ?? [];
  const picked = useEntriesIn(market.marketId).map(({ id }) => id);
  const onPick = usePickForSlip();
  const [isBookOpen, setBookOpen] = useState(false);
  const { status, quote, result } = state;
  const ranges = hasMatched(lines) ? profitByRuns(lines) : null;
  const profits = ranges?.map(({ profit }) => profit);
  const name = marketName(t, market);

  return (
    <li aria-label={name}>
      <div className={styles.row} data-closed={status === 'closed'}>
        <button
          type="button"
          className={styles.name}
          aria-expanded={isBookOpen}
          onClick={() => setBookOpen(!isBookOpen)}
        >
          <b>{inPlay && status !== 'closed' ? shortMarketName(t, market) : name}</b>
          <small>
            {t('fancy.book')}
            {profits && (
              <>
                {' '}
                <Signed value={profits.reduce(minAmount)} /> / <Signed value={profits.reduce(maxAmount)} />
              </>
            )}
            <ChevronDown aria-hidden />
          </small>
        </button>
        <div className={styles.prices}>
          {result && 'runs' in result ? (
            <p className={styles.result}>{countText(t, result.runs, market.type)}</p>
          ) : (
            <>
              <FancyCells
                match={match}
                market={market}
                quote={quote}
                picked={picked}
                disabled={status === 'closed'}
                onPick={onPick}
              />
              <Pause gameId={match.gameId} state={state} />
            </>
          )}
        </div>
      </div>
      {isBookOpen && (
        <RunsBook type={market.type} ranges={ranges} quote={quote} isClosed={status === 'closed'} />
      )}
    </li>
  );
});
