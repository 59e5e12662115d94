import { useFormat, useIsProviderMode } from '@pavilion/app-kit';
import { profitByWinner } from '@pavilion/odds';
import { type MarketInMatch, useMarketState } from '@pavilion/realtime';
import { Button, Card, IconButton, Skeleton } from '@pavilion/ui-kit';
import { ChartLine, ChevronDown, ChevronUp, Rows4 } from 'lucide-react';
import { lazy, memo, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasMatched, useHolding } from '../api/position';
import { CashOut } from '../cash-out/cash-out';
import { marketName } from '../prices/market-name';
import { MarketRunners } from '../prices/market-runners';
import { TotalMatched } from '../prices/total-matched';
import { whatIfMatched } from '../slip/bet-terms';
import { useEntriesIn, usePickForSlip } from '../slip/use-slip';
import styles from './market-card.module.css';
import { MarketTerms } from './market-terms';
import { RunnerProfit } from './runner-profit';

const TradingTools = lazy(async () => ({ default: (await import('../trading/trading-tools')).TradingTools }));

const TOOLS = [
  ['ladder', Rows4],
  ['chart', ChartLine],
] as const;

interface MarketCardProps extends MarketInMatch {
  /** Its small print and its tools wait behind a button. */
  isCompact?: boolean;
}

/** An exchange or bookmaker market: its prices, and what the player stands to make on each runner. */
export const MarketCard = memo(function MarketCard({ match, market, isCompact }: MarketCardProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { locale } = useFormat();
  const { betDelayMs, status } = useMarketState(market);
  const holding = useHolding(market);
  const entries = useEntriesIn(market.marketId);
  const onPick = usePickForSlip();
  const [tools, setTools] = useState({ ladder: false, chart: false });
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = isCompact && !isUnfolded;

  const after = whatIfMatched(holding, entries, locale);
  const whatIf = after && profitByWinner(after.runners);
  const profits = holding && hasMatched(holding.runners) ? profitByWinner(holding.runners) : null;
  const name = marketName(t, market);
  const isOwnServer = !useIsProviderMode();
  const isTraded = isOwnServer && market.kind === 'match_odds';

  return (
    <Card
      flush
      className={styles.card}
      aria-label={name}
      data-kind={market.kind}
      data-compact={isCompact}
      data-folded={isFolded}
    >
      <div className={styles.head}>
        <div className={styles.title}>
          <h2>{name}</h2>
          <p>{market.kind === 'bookmaker' ? t('market.rates') : <TotalMatched market={market} />}</p>
        </div>
        {isCompact && (
          <IconButton
            className={styles.unfold}
            label={t('centre.marketDetails')}
            icon={isFolded ? <ChevronDown /> : <ChevronUp />}
            aria-expanded={!isFolded}
            onClick={() => setUnfolded(!isUnfolded)}
          />
        )}
        {isOwnServer && <CashOut match={match} market={market} />}
      </div>
      <div className={styles.body}>
        <MarketRunners
          match={match}
          market={market}
          onPick={onPick}
          picked={entries.map(({ id }) => id)}
          detail={(_, index) => <RunnerProfit profit={profits?.[index]} whatIf={whatIf?.[index]} />}
        />
      </div>
      <MarketTerms gameId={match.gameId} kind={market.kind} delayMs={status === 'closed' ? 0 : betDelayMs}>
        {isTraded &&
          TOOLS.map(([tool, Icon]) => (
            <Button
              key={tool}
              className={styles.tool}
              variant="ghost"
              size="sm"
              icon={<Icon aria-hidden />}
              aria-expanded={tools[tool]}
              onClick={() => setTools({ ...tools, [tool]: !tools[tool] })}
            >
              <span>{t(`tools.${tool}`)}</span>
            </Button>
          ))}
      </MarketTerms>
      {!isFolded && (tools.ladder || tools.chart) && (
        <Suspense fallback={<Skeleton className={styles.loading} />}>
          <TradingTools match={match} market={market} {...tools} />
        </Suspense>
      )}
    </Card>
  );
});
