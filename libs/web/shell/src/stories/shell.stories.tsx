import type { Banner } from '@pavilion/contract/site';
import { siteClosed } from '@pavilion/session';
import { appDetailsOf, never, type Scenario, testBrand } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Shell } from '../shell';
import { sampleFeature } from './sample-feature';

export default {
  title: 'Shell/Site',
  component: Shell,
  parameters: { layout: 'fullscreen', docs: { story: { inline: false, height: '640px' } } },
} satisfies Meta<typeof Shell>;

const story = (scenario: Scenario): StoryObj => ({
  parameters: { pavilion: { features: [sampleFeature], wholeSite: true, ...scenario } },
});

const closedFor = (BRAND_STATUS: string): StoryObj =>
  story({
    api: { 'GET /getAppDetails': { ...appDetailsOf(testBrand), BRAND_STATUS } },
    setUp: ({ store }) => store.dispatch(siteClosed()),
  });

const BANNER_TITLES = [
  'Prices that move with every ball',
  'Back or lay',
  'Play money, real matches',
  'Read the guide',
];

const withBanners: Scenario['setUp'] = ({ api, site: { brand } }) =>
  api.on({
    'GET /getBanners': BANNER_TITLES.map((title, order): Partial<Banner> => ({
      order,
      image: brand.bannerArt[order % brand.bannerArt.length] ?? brand.icon,
      title: { en: title },
      link: '/guide',
    })),
  });

export const Landing = story({});
export const Home = story({ route: '/home', signedIn: true, setUp: withBanners });
export const HomeLoading = story({ route: '/home', signedIn: true, api: { 'GET /getBanners': never } });
export const Announcement = story({
  route: '/guide',
  api: {
    'GET /announcement/display': [
      { id: 'midnight', text: { en: 'The site closes for ten minutes at midnight.' } },
    ],
  },
});
export const NotFound = story({ route: '/nowhere' });
export const Maintenance = closedFor('maintenance');
export const Suspended = closedFor('suspended');
