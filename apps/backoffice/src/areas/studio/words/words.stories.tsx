import type { StoryObj } from '@storybook/react-vite';
import { studioStory } from '../../../../test/studio-story';
import { mockWords } from '../../../../test/words-fixtures';

export default { title: 'Back office/Studio words' };

const brand = {
  languages: ['en', 'it', 'de'],
  headline: { en: 'The casino by the sea', it: 'Il casinò sul mare' },
  pages: { terms: { en: '/api/brand-files/0.json' } },
  texts: { de: { casino: '/api/brand-files/de.json' } },
};

const at = (tab: string, door?: RegExp): StoryObj => ({
  ...studioStory(tab, { brand, api: mockWords().api }),
  play: async ({ canvas, userEvent }) =>
    door && userEvent.click(await canvas.findByRole('button', { name: door })),
});

export const Words = at('words');
export const WrittenPage = at('words', /^Terms and conditions/);
export const PageNotWritten = at('words', /^Privacy policy/);
export const Languages = at('languages');
export const AddedLanguage = at('languages', /^German/);
