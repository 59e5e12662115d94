import { Slot, useBrand, useFormat, wordedByBrand } from '@pavilion/app-kit';
import { offersDemo } from '@pavilion/contract/accounts';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AuthButton } from '../header/auth-button';
import styles from './hero.module.css';
import { pitchOf } from './pitch';

const BPS_PER_PERCENT = 100;

export function Hero(): ReactNode {
  const { t, i18n } = useTranslation('shell');
  const brand = useBrand();
  const format = useFormat();
  const pitch = pitchOf(brand);
  const said = (name: string): string => t(`landing.facts.${name}`);
  const rate = t('landing.facts.rate', { rate: format.number(brand.commissionBps / BPS_PER_PERCENT) });
  const minStake = [format.money(brand.minStake), said('minStake')];
  const commission = [rate, said('commission')];
  const facts = {
    sports: [commission, minStake, [said('live'), said('prices')]],
    cricket: [[said('live'), said('balls')], commission, minStake],
    casino: [[said('fair'), said('verify')], minStake, [said('stated'), said('return')]],
  };

  return (
    <section className={styles.hero} data-hero data-focus={pitch}>
      {brand.heroArt && <img className={styles.art} src={brand.heroArt} alt="" fetchPriority="high" />}
      <div className={styles.inner}>
        <div className={styles.pitch}>
          <h1>{wordedByBrand(i18n, brand.headline, 'shell', `landing.${pitch}.headline`)}</h1>
          <p className={styles.lead}>
            {wordedByBrand(i18n, brand.subtitle, 'shell', `landing.${pitch}.lead`)}
          </p>
          <div className={clsx(styles.actions, offersDemo(brand) && styles.twoActions)}>
            <AuthButton opens="register" size="lg">
              {t('landing.join')}
            </AuthButton>
            <Slot name="heroActions" />
          </div>
          {pitch !== 'plain' && (
            <ul className={styles.facts}>
              {facts[pitch].map(([figure, meaning]) => (
                <li key={meaning}>
                  <b>{figure}</b>
                  {meaning}
                </li>
              ))}
            </ul>
          )}
        </div>
        <div className={styles.aside}>
          <Slot name="heroAside" />
        </div>
      </div>
    </section>
  );
}
