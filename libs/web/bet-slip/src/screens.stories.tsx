import { type ApiCall, failure, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleProduct, TEAMS } from '../test/sample-product';
import { MatchBets } from './my-bets/match-bets';
import { MyBetsPage } from './my-bets/my-bets-page';
import { BetDock } from './slip/bet-dock';

const at = '2030-06-01T12:00:00Z';

const when = ({ api, ...scenario }: Scenario = {}): StoryObj['parameters'] => ({
  pavilion: {
    features: [sampleProduct],
    signedIn: true,
    api: {
      'GET /bet/history': ({ query }: ApiCall) => ({
        items: TEAMS.map((selectionName, betId) => ({
          product: 'exchange',
          bet: { betId, selectionName, status: query.state === 'settled' ? 'won' : 'matched' },
        })),
        nextCursor: null,
      }),
      'GET /bet/profit': {
        points: [25, 50].map((cumulative) => ({ at, net: 25, cumulative, markets: 1 })),
        total: { markets: 2, staked: 50, profit: 50, commission: 0, net: 50 },
      },
      ...api,
    },
    ...scenario,
  },
});

/** What every product shares, filled by a sample one. The Sports and Sportsbook stories have the real ones. */
export default {
  title: 'Bet slip/Screens',
  parameters: { layout: 'padded' },
  render: () => <MyBetsPage />,
} satisfies Meta;

export const Dock: StoryObj = {
  parameters: when(),
  render: () => (
    <div style={{ display: 'grid', gap: 16, width: 340, maxWidth: '100%' }}>
      <BetDock />
    </div>
  ),
};
export const MyBets: StoryObj = { parameters: when() };
export const ChosenDays: StoryObj = {
  parameters: when({ route: '/mybets?state=settled&period=custom&from=2030-06-01&to=2030-06-30' }),
};
export const Failed: StoryObj = { parameters: when({ api: { 'GET /bet/history': failure('INTERNAL') } }) };
export const OfOneMatch: StoryObj = { parameters: when(), render: () => <MatchBets gameId={1} /> };
