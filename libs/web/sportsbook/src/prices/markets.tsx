import type { BookMarket, BookSelection } from '@pavilion/contract/sportsbook';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marketName } from '../names';
import { OddsButton } from './odds-button';
import styles from './prices.module.css';

interface MarketProps {
  event: string;
  market: BookMarket;
  isStale: boolean;
}

/** A draw stands between the sides, wherever its feed lists it. */
function inShownOrder(selections: BookSelection[]): BookSelection[] {
  const sides = selections.filter(({ role }) => role !== 'draw');
  return [...sides.slice(0, 1), ...selections.filter(({ role }) => role === 'draw'), ...sides.slice(1)];
}

export function OddsRow(props: MarketProps): ReactNode {
  return (
    <div className={styles.row}>
      {inShownOrder(props.market.selections).map((selection) => (
        <OddsButton key={selection.selectionId} {...props} selection={selection} />
      ))}
    </div>
  );
}

type MarketsProps = Omit<MarketProps, 'market'> & { markets: BookMarket[] };

export function Markets({ markets, ...shared }: MarketsProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  // Every line of total goals stands under one name.
  const names = [...new Set(markets.map((market) => marketName(t, market)))];
  return (
    <dl className={styles.markets}>
      {names.map((name) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {markets
              .filter((market) => marketName(t, market) === name)
              .sort((a, b) => (a.params?.line ?? 0) - (b.params?.line ?? 0))
              .map((market) => (
                <OddsRow key={market.marketKey} {...shared} market={market} />
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
