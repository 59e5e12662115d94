import { SlowOffScreen } from '@pavilion/realtime';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { chase, derby, finished, upcoming } from '../../test/matches';
import { onExchange } from '../../test/scenario';
import { MatchCard } from './match-card';

const meta = {
  title: 'Sports/Match card',
  component: MatchCard,
  args: { match: chase, onPick: fn() },
  parameters: { ...onExchange(), layout: 'padded' },
} satisfies Meta<typeof MatchCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InPlay: Story = {};
export const Featured: Story = { args: { featured: true } };
export const Upcoming: Story = { args: { match: upcoming } };
export const SeveralMarkets: Story = { args: { match: derby } };
export const Result: Story = { args: { match: finished } };
/** As a long list shows it: while it is scrolled out of sight, its prices are drawn seldom. */
export const InALongList: Story = {
  render: (args) => (
    <SlowOffScreen>
      <MatchCard {...args} />
    </SlowOffScreen>
  ),
};
