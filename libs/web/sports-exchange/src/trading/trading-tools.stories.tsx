import { useWatchMatch } from '@pavilion/realtime';
import { Card } from '@pavilion/ui-kit';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { betOn } from '../../test/bets';
import { chase } from '../../test/matches';
import { onExchange } from '../../test/scenario';
import { TradingTools } from './trading-tools';

const waiting = {
  status: 'unmatched',
  matchedStake: 0,
  averageOdds: 0,
  unmatchedStake: 40,
  stake: 40,
} as const;
const bets = [
  betOn(chase, 3, { ...waiting, odds: 2.58 }),
  betOn(chase, 2, { ...waiting, type: 'lay', odds: 2.42 }),
  betOn(chase, 1),
];

const meta = {
  title: 'Sports/Ladder and price history',
  component: TradingTools,
  args: { match: chase, market: chase.markets[0], ladder: true, chart: true },
  parameters: { ...onExchange({ signedIn: true, bets }), layout: 'padded' },
  render: function Watched(args) {
    useWatchMatch(args.match.gameId);
    return (
      <Card flush>
        <TradingTools {...args} />
      </Card>
    );
  },
} satisfies Meta<typeof TradingTools>;
export default meta;

export const WithOrders: StoryObj<typeof meta> = {};
