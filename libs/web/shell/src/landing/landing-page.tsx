import { lazyView, leadOf, Slot, useBrand } from '@pavilion/app-kit';
import { BANNER_PICTURES } from '@pavilion/contract';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { AuthButton } from '../header/auth-button';
import { Hero } from './hero';
import styles from './landing-page.module.css';
import { pitchOf } from './pitch';

const CLOSING_PICTURES = { sports: 'inplay', cricket: 'inplay', casino: 'tables', plain: 'control' } as const;

/** Apart, because a brand that leads with its casino never shows it. */
export const HowItWorks = lazyView(() => import('./how-it-works').then((m) => m.HowItWorks));

export function LandingPage(): ReactNode {
  const { t } = useTranslation('shell');
  const brand = useBrand();
  const pitch = pitchOf(brand);
  const picture = brand.bannerArt[BANNER_PICTURES.indexOf(CLOSING_PICTURES[pitch])];
  return (
    <>
      <Hero />
      <div className={styles.sections} data-focus={pitch}>
        <Slot name="landing" />
        {leadOf(brand) === 'sports-exchange' && (
          <Suspense>
            <HowItWorks />
          </Suspense>
        )}
        <section className={styles.closing}>
          {picture && <img src={picture} alt="" loading="lazy" />}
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
