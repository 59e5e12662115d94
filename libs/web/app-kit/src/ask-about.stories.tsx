import type { Meta, StoryObj } from '@storybook/react-vite';
import { AskAbout } from './ask-about';
import { defineFeature } from './feature';

const noTexts = async (): Promise<{ default: object }> => ({ default: {} });
const withContactPage = defineFeature({
  id: 'content',
  labels: { en: { title: '' }, fr: { title: '' }, it: { title: '' }, es: { title: '' } },
  translations: { en: noTexts, fr: noTexts, it: noTexts, es: noTexts },
  routes: [{ path: '/contactus', access: 'common', title: 'title', load: async () => () => null }],
});

export default {
  title: 'Content/Ask about this',
  component: AskAbout,
  args: { kind: 'deposit', id: 41 },
  parameters: { pavilion: { features: [withContactPage], signedIn: true } },
} satisfies Meta<typeof AskAbout>;

export const Default: StoryObj<typeof AskAbout> = {};
