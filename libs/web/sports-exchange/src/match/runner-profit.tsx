import { useFormat } from '@pavilion/app-kit';
import { type Amount, roundToCent } from '@pavilion/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './runner-profit.module.css';

/** A gain or a loss, told by its sign as well as its colour. */
export function Signed({ value }: { value: Amount | number }): ReactNode {
  const format = useFormat();
  const shown = typeof value === 'bigint' ? roundToCent(value) : value;
  return (
    <span className={shown > 0 ? styles.gain : shown < 0 ? styles.loss : undefined}>
      {format.signedMoney(shown)}
    </span>
  );
}

interface RunnerProfitProps {
  /** What the matched bets make if this runner wins. */
  profit?: Amount;
  /** The same, with the bet on the slip. */
  whatIf?: Amount;
}

export function RunnerProfit({ profit, whatIf }: RunnerProfitProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  return (
    <span className={styles.profit}>
      {profit !== undefined && (
        <span>
          <span className="visually-hidden">{t('market.ifWins')} </span>
          <Signed value={profit} />
        </span>
      )}
      {whatIf !== undefined && (
        <span className={styles.whatIf}>
          <span className="visually-hidden">{t('market.withThisBet')} </span>
          <Signed value={whatIf} />
        </span>
      )}
    </span>
  );
}
