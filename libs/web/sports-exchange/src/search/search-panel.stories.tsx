import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, within } from 'storybook/test';
import { onExchange } from '../../test/scenario';
import { SearchButton } from './search-button';

const meta = { title: 'Sports/Search', component: SearchButton, parameters: onExchange() } satisfies Meta<
  typeof SearchButton
>;
export default meta;

/** The button is left out below 768 pixels. */
export const Opened: StoryObj<typeof meta> = {
  async play({ canvasElement }) {
    if (innerWidth >= 768)
      await userEvent.click(await within(canvasElement).findByRole('button', { name: 'Search' }));
  },
};
