import { useFormat } from '@pavilion/app-kit';
import type { CasinoRound } from '@pavilion/contract/casino';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMultiple } from './multiple';
import styles from './outcome.module.css';

interface OutcomeProps {
  round: Pick<CasinoRound, 'roundId' | 'status' | 'stake' | 'payout'> | null | undefined;
  /** A later round that did not play out on this page. It is told of in place of `round`. */
  found?: CasinoRound | null;
  /** Read out before the money: what the board shows. */
  children?: ReactNode;
}

/** A line that keeps its place and announces a finished round. Only a return above the stake is a win. */
export function Outcome({ round, found, children }: OutcomeProps): ReactElement {
  const { t } = useTranslation('casino');
  const { returned } = useMultiple();
  const format = useFormat();
  const isWin = round && round.payout > round.stake;
  return (
    <div className={styles.line} role="status">
      {found && found.status !== 'open' && (
        <p className={styles.outcome}>{t('outcome.last', { stake: found.stake, payout: found.payout })}</p>
      )}
      {!found && round && round.status !== 'open' && (
        <p key={round.roundId} className={clsx(styles.outcome, isWin && styles.win)}>
          {children && <span className="visually-hidden">{children} </span>}
          {isWin && <strong>{returned(round)} </strong>}
          {isWin && t('outcome.won', { payout: format.money(round.payout) })}
          {!isWin &&
            (round.payout > 0
              ? t('outcome.returned', { payout: round.payout, stake: round.stake })
              : t('outcome.lost'))}
        </p>
      )}
    </div>
  );
}
