import { lazyView, Slot, useBrand } from '@pavilion/app-kit';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { AuthButton } from '../header/auth-button';
import { Hero } from './hero';
import styles from './landing-page.module.css';
import { pitchOf } from './pitch';

/** Apart, because a brand that leads with its casino never shows it. */
export const HowItWorks = lazyView(() => import('./how-it-works').then((m) => m.HowItWorks));

export function LandingPage(): ReactNode {
  const { t } = useTranslation('shell');
  const brand = useBrand();
  return (
    <>
      <Hero />
      <div className={styles.sections}>
        <Slot name="landing" />
        {pitchOf(brand) === 'exchange' && (
          <Suspense>
            <HowItWorks />
          </Suspense>
        )}
        <section className={styles.closing}>
          {brand.bannerArt[0] && <img src={brand.bannerArt[0]} alt="" loading="lazy" />}
          <h2>{t('landing.closing.title')}</h2>
          <p>{t(`landing.closing.${brand.moneyMode}`)}</p>
          <AuthButton opens="register" size="lg">
            {t('landing.join')}
          </AuthButton>
        </section>
      </div>
    </>
  );
}
