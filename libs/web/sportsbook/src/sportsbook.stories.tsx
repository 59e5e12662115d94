import { MyBetsPage } from '@pavilion/bet-slip';
import { failure, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { onSportsbook } from '../test/scenario';
import { onSoccerMatch, trixie } from '../test/soccer';
import { MatchPage } from './book/match-page';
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

const ofMatch = (pavilion: Scenario): StoryObj => ({ parameters: { pavilion }, render: () => <MatchPage /> });

export const Match = ofMatch(onSoccerMatch());
export const MatchOver = ofMatch(onSportsbook({ path: '/sportsbook2/:gameId', route: '/sportsbook2/9' }));
export const Builder = ofMatch(onSoccerMatch('?build=match-5:5/0,match-5:6/1'));
const parts = 'match-5:5/0,match-5:5_cs/101';
export const ImpossibleBuilder = ofMatch(
  onSoccerMatch(`?build=${parts}`, { 'GET /sportsbook/builder': failure('BUILDER_IMPOSSIBLE', { parts }) }),
);

const cashedOut = { ...trixie, id: 2, status: 'cashed_out', returns: 88.4, settledAt: trixie.placedAt };
export const CashOut: StoryObj = {
  parameters: {
    pavilion: onSportsbook(
      { route: '/mybets' },
      {
        'GET /bet/history': {
          items: [trixie, cashedOut].map((bet) => ({ product: 'sportsbook', bet })),
          nextCursor: null,
        },
        'GET /sportsbook/cashout': {
          quotes: [{ betId: trixie.id, amount: 194.5, unitStake: 5, delayMs: 5000, last: null }],
        },
      },
    ),
  },
  render: () => <MyBetsPage />,
  play: async ({ canvas, userEvent }) =>
    userEvent.click(await canvas.findByRole('button', { name: /^Cash out 194/ })),
};
