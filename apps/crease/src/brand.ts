import { defineBrand } from '@pavilion/app-kit';
import bannerControl from './assets/banner-control.svg';
import bannerDemo from './assets/banner-demo.svg';
import bannerExchange from './assets/banner-exchange.svg';
import bannerInPlay from './assets/banner-inplay.svg';
import heroArt from './assets/hero.svg';
import icon from './assets/icon.svg';
import logoDark from './assets/logo-dark.svg';
import logoLight from './assets/logo-light.svg';

export const brand = defineBrand({
  id: 'crease',
  name: 'Crease',
  logos: { dark: logoDark, light: logoLight },
  icon,
  heroArt,
  bannerArt: [bannerInPlay, bannerExchange, bannerDemo, bannerControl],
  headline: {
    en: 'Every ball has its price',
    fr: 'Chaque balle a sa cote',
    it: 'Ogni lancio ha la sua quota',
    es: 'Cada bola tiene su cuota',
  },
  focus: 'cricket',
  theme: { accent: '#a4e23c', secondary: '#f2d98a', tint: '#17291e', lightTint: '#dfe8c8', radius: 'sharp' },
  digitGrouping: 'indian',
  phoneCountries: 'india',
  registration: { form: 'classic', mobilePanel: 'newer', otpRequired: false, emailRequired: false },
  features: [
    'auth',
    'account',
    'sports-exchange',
    'content',
    'notifications',
    'sportsbook',
    'wallet',
    'kyc',
    'providers',
    'bonus',
    'referral',
    'protection',
  ],
});
