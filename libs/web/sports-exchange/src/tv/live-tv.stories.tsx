import type { BallSummary } from '@pavilion/contract/matches';
import { failure, type Scenario } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useEffect, useState } from 'react';
import { chase, chaseScore, innings } from '../../test/matches';
import { onExchange } from '../../test/scenario';
import { BallTracker } from './ball-tracker';
import { LiveTv } from './live-tv';

const meta = {
  title: 'Sports/Live TV',
  component: LiveTv,
  args: { match: chase },
  parameters: { ...onExchange(), layout: 'padded' },
} satisfies Meta<typeof LiveTv>;
export default meta;
type Story = StoryObj<typeof meta>;

const OVER: BallSummary[] = [
  { runs: 1, wickets: 0 },
  { runs: 4, wickets: 0 },
  { runs: 1, wickets: 0, extra: 'wide' },
  { runs: 0, wickets: 0 },
  { runs: 6, wickets: 0 },
  { runs: 2, wickets: 0 },
  { runs: 0, wickets: 1 },
];

function AnOver(): ReactNode {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((last) => (last + 1) % (2 * OVER.length)), 2500);
    return () => clearInterval(timer);
  }, []);
  const thisOver = OVER.slice(0, 1 + Math.floor(beat / 2));
  const batting = innings('Summit Falcons', 139, 5, 90 + thisOver.filter(({ extra }) => !extra).length);
  const isBallRunning = beat % 2 === 1 || undefined;
  return <BallTracker gameId={1} score={{ ...chaseScore, innings: [batting], thisOver, isBallRunning }} />;
}

const answering = (reply: NonNullable<Scenario['api']>[string]): Story => ({
  parameters: onExchange({ signedIn: true, api: { 'GET /sports/live-tv/:gameId': reply } }),
});

export const WithNoProvider: Story = {};
export const EveryKindOfBall: Story = { render: () => <AnOver /> };
export const InAFrame = answering({ stream: { type: 'frame', url: 'about:blank' } });
export const ProviderDown = answering(failure('LIVE_TV_UNAVAILABLE'));
