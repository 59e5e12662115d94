import type { Meta, StoryObj } from '@storybook/react-vite';
import { openBets, settledBets } from '../../test/bets';
import { onExchange } from '../../test/scenario';
import { BetsByMarket } from './bets-by-market';

const meta = {
  title: 'Sports/Bets',
  component: BetsByMarket,
  args: { bets: openBets },
  parameters: { ...onExchange({ signedIn: true, bets: openBets }), layout: 'padded' },
} satisfies Meta<typeof BetsByMarket>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};
export const Settled: Story = { args: { bets: settledBets } };
export const OnlyIdAndStatus: Story = {
  args: { bets: openBets.map(({ betId, status }) => ({ betId, status })) },
};
