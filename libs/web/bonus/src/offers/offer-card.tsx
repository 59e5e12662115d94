import type { BonusOffer } from '@pavilion/contract/bonus';
import { Button, buttonClass, Card } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useViewer } from '../use-viewer';
import { Facts, Lines, OfferPoster } from './offer-parts';
import styles from './offers.module.css';
import { useTerms } from './use-terms';

export function OfferCard({ offer, heading }: { offer: BonusOffer; heading: 'h2' | 'h3' }): ReactElement {
  const { t } = useTranslation('bonus');
  const { isSignedIn, isDemo, register } = useViewer();
  const { keyFacts, conditions } = useTerms(offer);
  const { claimable, refusal, code } = offer;
  const closedLabel = refusal?.code === 'BONUS_ALREADY_CLAIMED' ? t('offer.claimed') : t('offer.see');
  return (
    <Card flush className={styles.card}>
      <OfferPoster terms={offer} heading={heading} />
      <div className={styles.body}>
        <Facts facts={keyFacts} />
        <Lines lines={conditions} />
      </div>
      <div className={styles.action}>
        {isSignedIn && !isDemo ? (
          <Link
            className={buttonClass({ variant: claimable === null ? 'secondary' : 'primary', block: true })}
            to={`/bonus/${code}`}
          >
            {claimable === null ? closedLabel : t('offer.review', { amount: claimable })}
          </Link>
        ) : (
          <Button block variant="secondary" onClick={register}>
            {t('offer.register')}
          </Button>
        )}
      </div>
    </Card>
  );
}
