import { useFormat, useIsProviderMode } from '@pavilion/app-kit';
import { type BetGroupProps, BetRows, Figures, isOpenBet, type ListedBet } from '@pavilion/bet-slip';
import { resultPath } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { isResting } from '../api/bets';
import { CashOutOfBet } from '../cash-out/cash-out';
import { Signed } from '../match/runner-profit';
import { matchPath } from '../prices/selection';
import { marketNameOf } from './bet-text';
import styles from './bets.module.css';
import { ExchangeBet } from './exchange-bet';
import { countText } from '../fancy/range-text';

/** Bets under their market, since that is what commission is charged on. Only its newest group has the totals and the cash out. */
export function MarketBets({ bets, above, place }: BetGroupProps<ListedBet>): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const isOwnServer = !useIsProviderMode();
  const [newest] = bets;
  const { gameId, marketId, matchName, credit, kind = 'match_odds' } = newest;
  const { market: totals, result } = bets.find(({ settlement }) => settlement)?.settlement ?? {};
  const runs = result && 'runs' in result ? ` · ${countText(t, result.runs, newest.marketType)}` : '';
  const market = marketNameOf(t, newest) + runs;
  const before = above.flatMap(({ product, bet }) => (product === 'exchange' ? bet : []));
  const isShownAbove = (isLike: (bet: ListedBet) => unknown): boolean =>
    before.some((bet) => bet.marketId === marketId && isLike(bet));
  const placeOf = (at: number): string =>
    `${above.length + at} ${[...before, ...bets.slice(0, at)].filter(isResting).length}`;

  return (
    <div className={styles.market}>
      {gameId !== undefined && matchName && (
        <div className={styles.head}>
          {place === 'match' ? (
            <b className={styles.heading}>{market}</b>
          ) : (
            <Link className={styles.heading} to={matchPath(gameId)}>
              <b>{matchName}</b>
              <span>{market}</span>
            </Link>
          )}
          {totals && isOwnServer && (
            <Link className={styles.result} to={resultPath(gameId, marketId)}>
              {t(kind === 'fancy' ? 'bets.seeBalls' : 'bets.seeResult')}
            </Link>
          )}
          {place !== 'dock' && isOwnServer && bets.some(isOpenBet) && !isShownAbove(isOpenBet) && (
            <CashOutOfBet bet={newest} />
          )}
        </div>
      )}
      <BetRows>
        {bets.map((bet, at) => (
          <ExchangeBet key={bet.betId} bet={bet} place={placeOf(at)} />
        ))}
      </BetRows>
      {totals &&
        !isShownAbove(({ settlement }) => settlement) &&
        (kind === 'match_odds' || bets.length > 1) && (
          <Figures
            className={styles.totals}
            figures={[
              { label: t('figure.marketProfit'), value: format.signedMoney(totals.profit) },
              { label: t('figure.commission'), value: format.money(totals.commission) },
              { label: t('figure.net'), value: <Signed value={totals.net} /> },
            ]}
          />
        )}
      {credit && place !== 'match' && <small className={styles.credit}>{credit}</small>}
    </div>
  );
}
