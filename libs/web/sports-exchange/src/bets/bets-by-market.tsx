import { useFormat } from '@pavilion/app-kit';
import { BetRows, Figures } from '@pavilion/bet-slip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { isResting, type ListedBet } from '../api/bets';
import { Signed } from '../match/runner-profit';
import { matchPath } from '../prices/selection';
import { byMarket } from './bet-figures';
import { marketNameOf } from './bet-text';
import styles from './bets.module.css';
import { ExchangeBet } from './exchange-bet';

interface BetsByMarketProps {
  bets: readonly ListedBet[];
  /** What can be done with the market of a group, given its newest bet. */
  actionFor?(bet: ListedBet): ReactNode;
  /** They stand on their match's own page, so only their markets are named. */
  isOneMatch?: boolean;
}

interface MarketBetsProps extends BetsByMarketProps {
  bets: [ListedBet, ...ListedBet[]];
  placeOf(bet: ListedBet): string;
}

function MarketBets({ bets, actionFor, isOneMatch, placeOf }: MarketBetsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const [newest] = bets;
  const { gameId, matchName, credit, kind = 'match_odds' } = newest;
  const { market: totals, result } = bets.find(({ settlement }) => settlement)?.settlement ?? {};
  const runs = result && 'runs' in result ? ` · ${t('fancy.result', { count: result.runs })}` : '';
  const market = marketNameOf(t, newest) + runs;

  return (
    <div className={styles.market}>
      {gameId !== undefined && matchName && (
        <div className={styles.head}>
          {isOneMatch ? (
            <b className={styles.heading}>{market}</b>
          ) : (
            <Link className={styles.heading} to={matchPath(gameId)}>
              <b>{matchName}</b>
              <span>{market}</span>
            </Link>
          )}
          {actionFor?.(newest)}
        </div>
      )}
      <BetRows>
        {bets.map((bet) => (
          <ExchangeBet key={bet.betId} bet={bet} place={placeOf(bet)} />
        ))}
      </BetRows>
      {totals && (kind === 'match_odds' || bets.length > 1) && (
        <Figures
          className={styles.totals}
          figures={[
            { label: t('figure.marketProfit'), value: format.signedMoney(totals.profit) },
            { label: t('figure.commission'), value: format.money(totals.commission) },
            { label: t('figure.net'), value: <Signed value={totals.net} /> },
          ]}
        />
      )}
      {credit && !isOneMatch && <small className={styles.credit}>{credit}</small>}
    </div>
  );
}

/** Bets under their market, since that is what commission is charged on. */
export function BetsByMarket({ bets, ...shared }: BetsByMarketProps): ReactNode {
  const groups = byMarket(bets);
  const rows = groups.flat();
  function placeOf(bet: ListedBet): string {
    const above = rows.slice(0, rows.indexOf(bet));
    return `${above.length} ${above.filter(isResting).length}`;
  }
  return groups.map((group) => (
    <MarketBets key={group[0].marketId ?? 0} bets={group} placeOf={placeOf} {...shared} />
  ));
}
