import {
  BANNER_PICTURES,
  type BannerPicture,
  type BrandDefinition,
  type Focus,
  focusOf,
} from '@pavilion/contract';
import type { Banner } from '@pavilion/contract/site';

interface Sample extends Omit<Banner, 'order' | 'image'> {
  picture: BannerPicture;
  isTrueOf: (brand: BrandDefinition) => boolean;
}

const hasCasino = ({ features }: BrandDefinition): boolean => features.includes('casino');
const hasExchangeFor =
  (...focuses: Focus[]) =>
  (brand: BrandDefinition): boolean =>
    brand.features.includes('sports-exchange') && focuses.includes(focusOf(brand));

const FOLLOWING_THE_SCORE = {
  en: 'Prices follow the score.',
  fr: 'Les cotes suivent le score.',
  it: 'Le quote seguono il gioco.',
  es: 'Las cuotas siguen el juego.',
};

const SAMPLES: Sample[] = [
  {
    id: 'inplay',
    picture: 'inplay',
    isTrueOf: hasExchangeFor('sports'),
    link: '/inplay',
    title: {
      en: 'Live, as it happens',
      fr: 'Au cœur du direct',
      it: 'Live, minuto per minuto',
      es: 'En vivo, al minuto',
    },
    text: FOLLOWING_THE_SCORE,
  },
  {
    id: 'inplay',
    picture: 'inplay',
    isTrueOf: hasExchangeFor('cricket'),
    link: '/inplay',
    title: {
      en: 'Live, ball by ball',
      fr: 'En direct, balle par balle',
      it: 'Live, lancio dopo lancio',
      es: 'En vivo, bola a bola',
    },
    text: FOLLOWING_THE_SCORE,
  },
  {
    id: 'exchange',
    picture: 'exchange',
    isTrueOf: hasExchangeFor('sports', 'cricket'),
    link: '/sports',
    title: { en: 'Name your price', fr: 'Fixez votre cote', it: 'Scegli la tua quota', es: 'Pon tu cuota' },
    text: {
      en: 'Back it or lay it.',
      fr: 'Pariez pour ou contre.',
      it: 'Punta o banca: decidi tu.',
      es: 'A favor o en contra.',
    },
  },
  {
    id: 'tables',
    picture: 'tables',
    isTrueOf: hasCasino,
    link: '/livecasino',
    title: { en: 'The wheel is turning', fr: 'La roue tourne', it: 'La ruota gira', es: 'La ruleta gira' },
    text: {
      en: 'Join the next round.',
      fr: 'Rejoignez la partie.',
      it: 'Entra nel prossimo giro.',
      es: 'Únete a la próxima ronda.',
    },
  },
  {
    id: 'slots',
    picture: 'slots',
    isTrueOf: (brand) => hasCasino(brand) && focusOf(brand) === 'casino',
    link: '/slots',
    title: {
      en: 'Spin the reels',
      fr: 'Lancez les rouleaux',
      it: 'Fai girare i rulli',
      es: 'Gira los rodillos',
    },
    text: {
      en: 'Our slots state their return.',
      fr: 'Taux de retour affiché.',
      it: 'Con il ritorno dichiarato.',
      es: 'Con su retorno declarado.',
    },
  },
  {
    id: 'play-money',
    picture: 'demo',
    isTrueOf: ({ moneyMode }) => moneyMode === 'play',
    link: '/help',
    title: {
      en: 'Learn with play money',
      fr: 'Apprenez sans frais',
      it: 'Impara senza spendere',
      es: 'Aprende sin gastar',
    },
    text: {
      en: 'Nothing real is at stake.',
      fr: 'Avec de l’argent fictif.',
      it: 'Con denaro virtuale.',
      es: 'Con dinero ficticio.',
    },
  },
  {
    id: 'control',
    picture: 'control',
    isTrueOf: ({ features }) => features.includes('content'),
    link: '/responsiblegame',
    title: {
      en: 'Stay in control',
      fr: 'Gardez le contrôle',
      it: 'Mantieni il controllo',
      es: 'Mantén el control',
    },
    text: {
      en: 'Know when to stop.',
      fr: 'Sachez vous arrêter.',
      it: 'Sappi quando fermarti.',
      es: 'Aprende a parar.',
    },
  },
];

/** Never stored, because a picture's address changes with the brand's build. */
export const sampleBanners = (brand: BrandDefinition): Banner[] =>
  SAMPLES.flatMap(({ isTrueOf, picture, ...banner }) => {
    const image = brand.bannerArt[BANNER_PICTURES.indexOf(picture)];
    return image && isTrueOf(brand) ? [{ ...banner, image }] : [];
  }).map((banner, index) => ({ ...banner, order: index + 1 }));
