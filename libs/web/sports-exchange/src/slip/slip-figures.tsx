import { useFormat } from '@pavilion/app-kit';
import { roundToCent } from '@pavilion/money';
import { liabilityOf, oppositeSide } from '@pavilion/odds';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BetTerms } from './bet-terms';
import styles from './entry.module.css';

/** The most that one bet can lose, and win before commission. */
export function SlipFigures({ terms }: { terms: BetTerms | null }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const loss = (of: BetTerms | null): string => (of ? format.money(roundToCent(liabilityOf(of))) : '–');
  return (
    <dl className={styles.figures}>
      <div>
        <dt>{t('figure.liability')}</dt>
        <dd>{loss(terms)}</dd>
      </div>
      <div>
        <dt>{t('figure.profit')}</dt>
        <dd>{loss(terms && { ...terms, side: oppositeSide(terms.side) })}</dd>
      </div>
    </dl>
  );
}
