import { LANGUAGES } from '@pavilion/contract';
import { THEME_MODES } from '@pavilion/theme';
import type { Preview } from '@storybook/react-vite';
import { SIDE_BY_SIDE, brandById, brands } from './brands';
import { docs } from './guide/docs';
import { plainControls } from './guide/plain-controls';
import { BOTH_THEMES } from './panes';
import { play, PlayedBrand } from './playground/played';
import { StoryStage } from './story-stage';

const languageName = (code: string): string =>
  new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;
const viewport = (name: string, width: number, height: number): object => ({
  name,
  styles: { width: `${width}px`, height: `${height}px` },
});

const preview: Preview = {
  tags: ['autodocs'],
  initialGlobals: { brand: brandById(undefined).id, theme: 'dark', locale: 'en', playground: '' },
  globalTypes: {
    brand: {
      description: 'Brand',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: [
          ...brands.map(({ id, name }) => ({ value: id, title: name })),
          { value: SIDE_BY_SIDE, title: 'All, side by side' },
        ],
      },
    },
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'contrast',
        dynamicTitle: true,
        items: [
          ...THEME_MODES.map((value) => ({ value, title: value === 'dark' ? 'Dark' : 'Light' })),
          { value: BOTH_THEMES, title: 'Both, side by side' },
        ],
      },
    },
    locale: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: LANGUAGES.map((value) => ({ value, title: languageName(value) })),
      },
    },
  },
  parameters: {
    controls: { expanded: true, sort: 'requiredFirst' },
    docs,
    options: {
      storySort: {
        order: [
          'Welcome',
          'Foundations',
          'Patterns',
          'Brands',
          'Kit',
          'Shell',
          'Sports',
          'Sportsbook',
          'Casino',
          'Auth',
          'Account',
          'Wallet',
          '*',
          'Back office',
        ],
      },
    },
    viewport: {
      options: {
        phone: viewport('Phone', 360, 740),
        tablet: viewport('Tablet', 768, 1024),
        desktop: viewport('Desktop', 1440, 900),
      },
    },
  },
  argTypesEnhancers: [plainControls],
  loaders: [({ globals }) => play(globals.playground)],
  decorators: [
    (Story, context) => (
      <StoryStage key={context.id} context={context}>
        <PlayedBrand>
          <Story />
        </PlayedBrand>
      </StoryStage>
    ),
  ],
};

export default preview;
