import type { Meta, StoryObj } from '@storybook/react-vite';
import { betOn, openBets, settledBets, settledFancy } from '../../test/bets';
import { chase } from '../../test/matches';
import { onExchange } from '../../test/scenario';
import { MarketBets } from './market-bets';

const meta = {
  title: 'Sports/Bets',
  component: MarketBets,
  args: { bets: [betOn(chase, 1)], above: [], place: 'page' },
  parameters: { ...onExchange({ signedIn: true, bets: openBets }), layout: 'padded' },
} satisfies Meta<typeof MarketBets>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};
export const Settled: Story = { args: { bets: [{ ...betOn(chase, 1), ...settledBets[0] }] } };
export const SettledFancy: Story = { args: { bets: [settledFancy] } };
export const OnlyIdAndStatus: Story = { args: { bets: [{ betId: 5, status: 'matched' }] } };
