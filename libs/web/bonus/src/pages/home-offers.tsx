import { buttonClass } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ClaimCard } from '../claims/claim-card';
import { offersQuery, statsQuery, useLiveBonuses } from '../endpoints';
import { OfferCard } from '../offers/offer-card';
import { useViewer } from '../use-viewer';
import styles from './pages.module.css';

const SHOWN = 2;
const PAST = [
  'BONUS_ALREADY_CLAIMED',
  'BONUS_FIRST_DEPOSIT_PAST',
  'BONUS_FOR_NEW_PLAYERS',
  'BONUS_NO_CASHBACK',
];

/** The active bonus, or else offers that are still open to the player. Often there is neither, so it has no skeleton. */
export function HomeOffers(): ReactNode {
  const { t } = useTranslation('bonus');
  const { isOnBreak } = useViewer();
  const stats = statsQuery.useQuery().data;
  const offers = offersQuery.useQuery().data;
  useLiveBonuses();
  if (isOnBreak || !stats) return null;
  if (stats.active) return <ClaimCard claim={stats.active} place="home" />;

  const open = offers?.items.filter(({ refusal }) => !PAST.includes(refusal?.code ?? '')) ?? [];
  if (open.length === 0) return null;
  return (
    <section className={styles.section}>
      <div className={styles.header}>
        <h2>{t('offers.title')}</h2>
        <Link className={buttonClass({ variant: 'ghost', size: 'sm' })} to="/promotion">
          {t('offers.all')}
        </Link>
      </div>
      <div className={styles.pair}>
        {open.slice(0, SHOWN).map((offer) => (
          <OfferCard key={offer.code} offer={offer} heading="h3" />
        ))}
      </div>
    </section>
  );
}
