import type { Market } from '@pavilion/contract/matches';
import { useWatchMatch } from '@pavilion/realtime';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, within } from 'storybook/test';
import { openBets } from '../../test/bets';
import { chase, derby, selectionOf, withMarket } from '../../test/matches';
import { onExchange } from '../../test/scenario';
import { WithSlip } from '../../test/with-slip';
import { MarketCard } from './market-card';

const selection = selectionOf(chase, 'lay');
const onSlip = [{ selection, odds: '2.52', stake: '50' }];

const meta = {
  title: 'Sports/Market',
  component: MarketCard,
  args: { match: chase, market: selection.market },
  parameters: { ...onExchange(), layout: 'padded' },
  render: function Watched(args) {
    useWatchMatch(args.match.gameId);
    return <MarketCard {...args} />;
  },
} satisfies Meta<typeof MarketCard>;
export default meta;
type Story = StoryObj<typeof meta>;

const inState = (changes: Partial<Market>): Story => ({
  parameters: onExchange({ matches: [withMarket(chase, changes)], live: false }),
});

export const Open: Story = {};
export const WithProfitAndWhatIf: Story = {
  parameters: onExchange({ signedIn: true, bets: openBets }),
  decorators: (Story) => (
    <WithSlip entries={onSlip}>
      <Story />
    </WithSlip>
  ),
};
export const CashingOut: Story = {
  parameters: onExchange({ signedIn: true, bets: openBets }),
  async play({ canvasElement }) {
    await userEvent.click(await within(canvasElement).findByRole('button', { name: /^Cash out/ }));
  },
};
export const FractionalOdds: Story = {
  parameters: onExchange({ signedIn: { preferences: { stakeButtons: [10], oddsFormat: 'fractional' } } }),
};
export const NoOffers = inState({
  runners: selection.market.runners.map((runner) => ({ ...runner, back: [], lay: [] })),
});
export const Suspended = inState({ status: 'suspended' });
export const Stale: Story = { parameters: onExchange({ setUp: ({ socket }) => socket.drop() }) };
export const Closed = inState({ status: 'closed' });
export const Won = inState({ status: 'closed', result: { winners: [1000] } });
export const DeadHeat = inState({ status: 'closed', result: { winners: [1000, 1001] } });
export const Void = inState({ status: 'closed', result: { void: true } });
export const ManyRunners: Story = { args: { match: derby, market: derby.markets[1] } };
