import type { BrandDefinition } from '@pavilion/contract';
import type { Banner } from '@pavilion/contract/site';

interface Sample extends Omit<Banner, 'order' | 'image'> {
  isTrueOf: (brand: BrandDefinition) => boolean;
}

const hasExchange = ({ features }: BrandDefinition): boolean => features.includes('sports-exchange');

/** In the order of a brand's `bannerArt`. */
const SAMPLES: Sample[] = [
  {
    id: 'inplay',
    isTrueOf: hasExchange,
    link: '/inplay',
    title: {
      en: 'Live, ball by ball',
      fr: 'En direct, balle par balle',
      it: 'Live, lancio dopo lancio',
      es: 'En vivo, bola a bola',
    },
    text: {
      en: 'Prices follow the score.',
      fr: 'Les cotes suivent le score.',
      it: 'Le quote seguono il gioco.',
      es: 'Las cuotas siguen el juego.',
    },
  },
  {
    id: 'exchange',
    isTrueOf: hasExchange,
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
    id: 'play-money',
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
  SAMPLES.flatMap(({ isTrueOf, ...banner }, index) => {
    const image = brand.bannerArt[index];
    return image && isTrueOf(brand) ? [{ ...banner, image, order: index + 1 }] : [];
  });
