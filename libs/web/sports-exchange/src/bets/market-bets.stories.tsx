import type { Meta, StoryObj } from '@storybook/react-vite';
import { openBets, settledBets, settledFancy } from '../../test/bets';
import { onExchange } from '../../test/scenario';
import { MarketBets } from './market-bets';

const meta = {
  title: 'Sports/Bets',
  component: MarketBets,
  args: { bets: [openBets[0]!], above: [], place: 'page' },
  parameters: { ...onExchange({ signedIn: true, bets: openBets }), layout: 'padded' },
} satisfies Meta<typeof MarketBets>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};
export const Settled: Story = { args: { bets: [settledBets[0]!] } };
export const SettledFancy: Story = { args: { bets: [settledFancy] } };
export const OnlyIdAndStatus: Story = { args: { bets: [{ betId: 5, status: 'matched' }] } };
