import type { BookMarket, BookSelection } from '@pavilion/contract/sportsbook';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../builder/use-draft';
import { marketName } from '../names';
import { OddsButton } from './odds-button';
import styles from './prices.module.css';

interface MarketProps {
  event: string;
  market: BookMarket;
  isStale: boolean;
  draft?: Draft;
}

/** Those whose name alone does not tell how they are settled. */
const EXPLAINED = ['draw_no_bet', 'handicap'];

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

/** A score's id is 100 times the home side's goals plus the away side's. */
const leadOf = ({ selectionId }: BookSelection): number =>
  Math.sign(Math.floor(selectionId / 100) - (selectionId % 100));
const mirrored = ({ selectionId }: BookSelection): number =>
  100 * (selectionId % 100) + Math.floor(selectionId / 100);

/** Home wins, draws and away wins, each from its lowest score. */
function ScoreColumns({ sides, ...props }: MarketProps & { sides: (string | undefined)[] }): ReactNode {
  return (
    <div className={styles.scores}>
      {[1, 0, -1].map((lead, column) => {
        const scores = props.market.selections.filter((selection) => leadOf(selection) === lead);
        return (
          <div key={lead}>
            <small>{sides[column]}</small>
            <div>
              {(lead < 0 ? scores.sort((a, b) => mirrored(a) - mirrored(b)) : scores).map((selection) => (
                <OddsButton key={selection.selectionId} {...props} selection={selection} />
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}

type MarketsProps = Omit<MarketProps, 'market'> & { markets: BookMarket[] };

export function Markets({ markets, ...shared }: MarketsProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [home, away] = markets.find(({ type }) => type === 'draw_no_bet')?.selections ?? [];
  // Every line of total goals stands under one name, and so does every handicap.
  const names = [...new Set(markets.map((market) => marketName(t, market)))];
  return (
    <dl className={styles.markets}>
      {names.map((name) => {
        const lines = markets
          .filter((market) => marketName(t, market) === name)
          .sort((a, b) => (a.params?.line ?? 0) - (b.params?.line ?? 0));
        const type = lines[0]?.type ?? '';
        return (
          <div key={name}>
            <dt>
              {name}
              {EXPLAINED.includes(type) && <small>{t(`marketHint.${type}`)}</small>}
            </dt>
            <dd>
              {lines.map((market) =>
                type === 'correct_score' ? (
                  <ScoreColumns
                    key={market.marketKey}
                    {...shared}
                    market={market}
                    sides={[home?.name, t('role.draw'), away?.name]}
                  />
                ) : (
                  <OddsRow key={market.marketKey} {...shared} market={market} />
                ),
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
