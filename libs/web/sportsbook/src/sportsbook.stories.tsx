import { MyBetsPage } from '@pavilion/bet-slip';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { onSportsbook } from '../test/scenario';
import { SportsbookPage } from './book/sportsbook-page';
import { VirtualPage } from './virtual/virtual-page';

export default {
  title: 'Sportsbook/Pages',
  parameters: { layout: 'fullscreen', pavilion: onSportsbook() },
  decorators: (Story) => (
    <div style={{ maxWidth: 1120, margin: 'auto', padding: 16 }}>
      <Story />
    </div>
  ),
  render: () => <SportsbookPage />,
} satisfies Meta;

const simulated = (route: string): StoryObj => ({
  parameters: { pavilion: onSportsbook({ path: '/spmsports/:category', route }) },
  render: () => <VirtualPage />,
});

export const Accumulator: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Harbour Kings/ }));
    await userEvent.click(await canvas.findByRole('button', { name: /^Northgate/ }));
  },
};
export const Failed: StoryObj = {
  parameters: { pavilion: onSportsbook({ socket: { join: () => ({ status: 'failed' }) } }) },
};
export const Arena = simulated('/spmsports/esports');
export const Soccer = simulated('/spmsports/virtual');
export const Karting = simulated('/spmsports/virtual?game=race');
export const SettledBets: StoryObj = {
  parameters: { pavilion: onSportsbook({ route: '/mybets?state=settled' }) },
  render: () => <MyBetsPage />,
};
