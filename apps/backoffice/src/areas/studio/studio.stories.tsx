import type { BrandVersion } from '@pavilion/contract/studio';
import type { StoryObj } from '@storybook/react-vite';
import { failedStory, pageOf } from '../../../test/console-story';
import picture from '../../../test/story-banner.svg?inline';
import { draftOf } from '../../../test/studio-fixtures';
import { studioStory } from '../../../test/studio-story';
import { area } from './index';

export default { title: 'Back office/Studio' };

const published = draftOf().definition;
const api = { 'GET /admin/gateways': [] };

const pressing = (name: string, story: StoryObj): StoryObj => ({
  ...story,
  play: async ({ canvas, userEvent }) => userEvent.click(await canvas.findByRole('button', { name })),
});

export const Full = studioStory('look', { brand: { heroArt: picture } });
export const Empty = studioStory('history', { api: { 'GET /admin/brands/north/versions': pageOf([]) } });
export const Failed = failedStory(area, '/brands/north/studio');

export const Shape = studioStory('shape', {
  brand: {
    focus: 'casino',
    footerLinks: [{ label: { en: 'Careers' }, url: 'https://jobs.example/' }],
    badges: [{ image: picture, label: 'Licensed by the gaming board' }],
  },
});

export const Rules = studioStory('rules', {
  brand: { domains: ['north.example'], currency: 'EUR', allowedCountries: ['IT', 'MT'] },
  draft: {
    published,
    lockedFields: { currency: 'Fixed at the first publish.', moneyMode: 'Fixed at the first publish.' },
  },
  api,
});

const launch = {
  version: 1,
  publishedAt: '2030-06-01T09:00:00Z',
  publishedBy: 'admin',
  restores: null,
  changes: [],
};
const changes: BrandVersion['changes'] = [
  {
    field: 'theme',
    by: 'ines',
    before: published.theme,
    after: { accent: 'tomato', headingFont: 'fraunces' },
  },
  { field: 'heroArt', by: 'ines', before: null, after: picture },
  { field: 'commissionBps', by: 'admin', before: 500, after: 250 },
];

export const History = studioStory('history', {
  draft: { published, version: 2 },
  api: { 'GET /admin/brands/north/versions': pageOf([{ ...launch, version: 2, changes }, launch]) },
});

export const Publishing = pressing(
  'Publish',
  studioStory('look', {
    brand: { theme: { accent: 'tomato' }, headline: { en: 'Every ball, live' } },
    draft: { published, changedFields: ['theme', 'headline'] },
  }),
);

export const ShortOfTheChecklist = pressing(
  'Publish',
  studioStory('rules', {
    brand: { moneyMode: 'real', currency: 'EUR' },
    draft: {
      checklist: [
        { text: 'Choose a real currency.', isMet: true, field: 'currency' },
        { text: 'Write the licence statement.', isMet: false, field: 'licence' },
      ],
    },
    api,
  }),
);

export const Links = pressing('Links', studioStory('look', { draft: { published } }));
