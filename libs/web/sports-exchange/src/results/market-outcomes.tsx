import type { MarketOutcome } from '@pavilion/contract/betting';
import { resultPath } from '@pavilion/contract/matches';
import { Badge, Card } from '@pavilion/ui-kit';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { marketName } from '../prices/market-name';
import { outcomeText } from './outcome-text';
import styles from './results.module.css';

interface MarketOutcomesProps {
  gameId: number;
  markets: readonly MarketOutcome[];
}

/** Like with like, and within each kind in the order of play. */
const FANCY_ORDER = ['innings_runs', 'session_runs', 'fall_of_wicket', 'batter_runs'];

const byPlace = (one: MarketOutcome, other: MarketOutcome): number =>
  FANCY_ORDER.indexOf(one.type ?? '') - FANCY_ORDER.indexOf(other.type ?? '') ||
  (one.params?.overs ?? 0) - (other.params?.overs ?? 0);

function Group({ title, gameId, markets }: MarketOutcomesProps & { title: string }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  if (markets.length === 0) return null;
  return (
    <Card flush aria-label={title} title={title} className={styles.group}>
      <ul className={styles.outcomes}>
        {markets.map((market) => (
          <li key={market.marketId}>
            <Link to={resultPath(gameId, market.marketId)}>
              <span>{marketName(t, market)}</span>{' '}
              {market.resettled && <Badge tone="warning">{t('results.corrected')}</Badge>}{' '}
              <b>{outcomeText(t, market)}</b>
              <ChevronRight aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** Every market's result: those on the whole match, and then each innings' fancy markets. */
export function MarketOutcomes({ gameId, markets }: MarketOutcomesProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const of = (innings?: number): MarketOutcome[] =>
    markets.filter(({ params }) => params?.innings === innings);
  const innings = [...new Set(markets.flatMap(({ params }) => params?.innings ?? []))].sort(
    (one, other) => one - other,
  );
  return (
    <>
      <Group title={t('results.markets')} gameId={gameId} markets={of(undefined)} />
      {innings.map((number) => (
        <Group
          key={number}
          title={t('results.innings', { number })}
          gameId={gameId}
          markets={of(number).sort(byPlace)}
        />
      ))}
    </>
  );
}
