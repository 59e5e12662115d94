import type { Market } from '@pavilion/contract/matches';
import { type ListedMatch, useLiveMarkets } from '@pavilion/realtime';
import { Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarketTerms } from '../match/market-terms';
import styles from './fancy.module.css';
import { FancyRow } from './fancy-row';
import { useSteadyRows } from './steady-rows';

const RESULTS_SHOWN = 20;

/** A match's fancy markets, which open and settle from ball to ball. */
export function FancyCard({ match, markets }: { match: ListedMatch; markets: Market[] }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const liveOf = useLiveMarkets(markets.map((market) => ({ match, market })));
  const live = markets.map((market) => liveOf({ match, market }));
  const rows = useSteadyRows(live);

  const rowOf = (market: Market): ReactNode => (
    <FancyRow key={market.marketId} match={match} market={market} />
  );
  const shown = rows.flatMap((id) => markets.find(({ marketId }) => marketId === id) ?? []);
  const past = markets
    .filter(({ marketId }) => !rows.includes(marketId))
    .slice(-RESULTS_SHOWN)
    .reverse();
  const open = live.find(({ status }) => status !== 'closed');

  return (
    <Card
      flush
      className={styles.card}
      aria-label={t('kind.fancy')}
      title={t('kind.fancy')}
      action={
        shown.length > 0 && (
          <div className={styles.sides} aria-hidden>
            <span>{t('runner.no')}</span>
            <span>{t('runner.yes')}</span>
          </div>
        )
      }
    >
      {shown.length > 0 ? (
        <ul className={styles.rows}>{shown.map(rowOf)}</ul>
      ) : (
        <p className={styles.none}>{t('fancy.none')}</p>
      )}
      <MarketTerms gameId={match.gameId} kind="fancy" delayMs={open?.betDelayMs ?? 0} />
      {past.length > 0 && (
        <details className={styles.past}>
          <summary>{t('fancy.past')}</summary>
          <ul className={styles.rows}>{past.map(rowOf)}</ul>
        </details>
      )}
    </Card>
  );
}
