import { useBrand, useFormat, useIsProviderMode } from '@pavilion/app-kit';
import type { MarketKind } from '@pavilion/contract/matches';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLimits } from '../api/limits';
import styles from './market-card.module.css';

interface MarketTermsProps {
  gameId: number;
  kind: MarketKind;
  delayMs: number;
  /** Buttons at the end of the line. */
  children?: ReactNode;
}

/** The small print under a market. Another provider tells us none of it. */
export function MarketTerms({ gameId, kind, delayMs, children }: MarketTermsProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const { commissionBps } = useBrand();
  const { min, max, maxLiability } = useLimits([gameId])(gameId, kind);
  if (useIsProviderMode()) return null;
  return (
    <div className={styles.terms}>
      <p>
        <span>{t('market.stakes', { min: format.number(min), max: format.number(max) })}</span>
        {maxLiability !== null && (
          <span>{t('market.maxLiability', { max: format.number(maxLiability) })}</span>
        )}
        <span>
          {kind === 'match_odds'
            ? t('market.commission', { rate: format.number(commissionBps / 100) })
            : t('market.noCommission')}
        </span>
        {delayMs > 0 && <span>{t('market.delay', { seconds: format.number(delayMs / 1000) })}</span>}
      </p>
      {children}
    </div>
  );
}
