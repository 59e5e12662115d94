import type { BrandSettings } from '@pavilion/contract/site';
import type { StoryObj } from '@storybook/react-vite';
import { consoleStory, failedStory } from '../../../test/console-story';
import image from '../../../test/story-banner.svg?inline';
import { area } from './index';

export default { title: 'Back office/Brands' };

const north: BrandSettings = {
  id: 'north',
  name: 'North',
  status: 'live',
  languages: ['en', 'fr', 'de'],
  timeZone: 'Europe/London',
  overrides: { title: 'North Exchange', logoUrl: null, otpRequired: null, emailRequired: true },
  defaults: { otpRequired: true, emailRequired: false },
  bannersRevision: '1',
  hasOwnBanners: true,
  banners: [
    {
      id: '1',
      order: 1,
      image,
      link: '/inplay',
      title: { en: 'The final' },
      text: { en: 'Live from 14:00.' },
    },
    { id: '2', order: 2, image, link: null, title: { en: 'Back or lay' }, text: {} },
  ],
  announcements: [
    {
      id: 'a',
      text: { en: 'Closed on Monday from 02:00 to 03:00 UTC.', fr: 'Fermé lundi de 2 h à 3 h UTC.' },
    },
  ],
};

const listed = { icon: image, heroArt: image, origin: 'source', isPublished: true, hasChanges: false };

export const Full = consoleStory(area, {
  api: {
    'GET /admin/studio': [
      { ...listed, id: 'north', name: 'North' },
      { ...listed, id: 'south', name: 'South', hasChanges: true },
      { ...listed, id: 'west', name: 'West', origin: 'studio', isPublished: false },
    ],
    'GET /admin/brands': [
      north,
      { ...north, id: 'south', name: 'South', status: 'maintenance', announcements: [] },
    ],
  },
});

export const Empty = consoleStory(area, {
  api: {
    'GET /admin/studio': [{ ...listed, id: 'north', name: 'North' }],
    'GET /admin/brands': [{ ...north, banners: [], announcements: [] }],
  },
});
export const Failed = failedStory(area);

export const NewBrand: StoryObj = {
  ...Full,
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole('button', { name: 'New brand' })),
};
