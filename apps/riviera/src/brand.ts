import { defineBrand } from '@pavilion/app-kit';
import bannerControl from './assets/banner-control.svg';
import bannerDemo from './assets/banner-demo.svg';
import bannerExchange from './assets/banner-exchange.svg';
import bannerInPlay from './assets/banner-inplay.svg';
import bannerSlots from './assets/banner-slots.svg';
import bannerTables from './assets/banner-tables.svg';
import heroArt from './assets/hero.svg';
import icon from './assets/icon.svg';
import logoDark from './assets/logo-dark.svg';
import logoLight from './assets/logo-light.svg';

export const brand = defineBrand({
  id: 'riviera',
  name: 'Riviera',
  logos: { dark: logoDark, light: logoLight },
  icon,
  heroArt,
  bannerArt: [bannerInPlay, bannerExchange, bannerDemo, bannerControl, bannerTables, bannerSlots],
  headline: {
    en: 'Your table, with a sea view',
    fr: 'Votre table, avec vue sur la mer',
    it: 'Il tuo tavolo, con vista mare',
    es: 'Tu mesa, con vistas al mar',
  },
  focus: 'casino',
  theme: { accent: '#ffb46b', secondary: '#3fd0d0', tint: '#0b4558', lightTint: '#e8c896', radius: 'round' },
  phoneCountries: 'international',
  defaultPhoneCountry: 'FR',
  registration: { form: 'newer', otpRequired: true, emailRequired: true },
  gateways: ['m_binance_tron', 'm_binance_bsc'],
  protectionProfile: 'strict',
  features: [
    'auth',
    'account',
    'sports-exchange',
    'content',
    'notifications',
    'sportsbook',
    'wallet',
    'kyc',
    'casino',
    'providers',
    'bonus',
    'referral',
    'protection',
  ],
});
