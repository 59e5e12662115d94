import { Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Facts, Lines, OfferPoster } from './offer-parts';
import styles from './offers.module.css';
import { type Terms, useTerms } from './use-terms';

export function TermsCard({ terms }: { terms: Terms }): ReactElement {
  const { t } = useTranslation('bonus');
  const { keyFacts, conditions, rules } = useTerms(terms);
  return (
    <Card flush>
      <OfferPoster terms={terms} />
      <div className={styles.terms}>
        <h2>{t('terms.title')}</h2>
        <Facts facts={keyFacts} />
        <Lines lines={conditions} />
        <h2>{t('rules.title')}</h2>
        <Lines lines={rules} />
      </div>
    </Card>
  );
}
