import { POINTS_PER_UNIT } from '@pavilion/contract/bonus';
import { buttonClass, Card, PageHeading } from '@pavilion/ui-kit';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { offersFor, useLiveBonuses } from '../endpoints';
import { OfferList } from '../offers/offer-list';
import { Lines, Poster } from '../offers/offer-parts';
import offerStyles from '../offers/offers.module.css';
import { useViewer } from '../use-viewer';
import styles from './pages.module.css';

export function PromotionPage(): ReactElement {
  const { t } = useTranslation('bonus');
  const { isSignedIn, isOnBreak } = useViewer();
  const { items = [], loyaltyRateBps: rate = 0 } = offersFor(isSignedIn).useQuery().currentData ?? {};
  const products = [...new Set(items.map(({ product }) => product))];
  useLiveBonuses();
  const own = isSignedIn && (
    <Link className={buttonClass({ variant: 'secondary' })} to="/bonus">
      {t('yourBonuses')}
    </Link>
  );
  return (
    <div className={styles.stack}>
      <PageHeading
        title={t('promotion.title')}
        description={isOnBreak ? undefined : t('promotion.lead')}
        actions={own}
      />
      <OfferList heading="h2" />
      {!isOnBreak && (
        <div className={styles.columns}>
          {items.length > 0 && (
            <Card title={t('rules.title')} icon={<ListChecks aria-hidden />}>
              <Lines
                lines={[
                  t('rules.locked'),
                  ...products.map((product) => t(`rules.counts.${product}`)),
                  t('rules.nothing'),
                  t('rules.ending'),
                  t('rules.reversal'),
                  t('rules.adults'),
                ]}
              />
            </Card>
          )}
          {rate > 0 && (
            <Card flush>
              <Poster
                picture="loyalty"
                tag={t('loyalty.tag')}
                headline={rate}
                subline={t('loyalty.perStake', { stake: 100 })}
              >
                <h2>{t('loyalty.title')}</h2>
              </Poster>
              <div className={offerStyles.body}>
                <p className={offerStyles.note}>{t('loyalty.about', { points: POINTS_PER_UNIT, unit: 1 })}</p>
              </div>
            </Card>
          )}
        </div>
      )}
    </div>
  );
}
