import type { CricketScore } from '@pavilion/contract/matches';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { chase, chaseScore, derby, finished, innings, replay, upcoming } from '../../test/matches';
import { onExchange } from '../../test/scenario';
import { scored as matchWith, soccerScore, tennisScore } from '../../test/scores';
import { Scoreboard } from './scoreboard';

const meta = {
  title: 'Sports/Scoreboard',
  component: Scoreboard,
  args: { match: chase },
  parameters: { ...onExchange(), layout: 'padded' },
} satisfies Meta<typeof Scoreboard>;
export default meta;
type Story = StoryObj<typeof meta>;

const scored = (changes: Partial<CricketScore>): Story => ({
  args: { match: { ...chase, score: { ...chaseScore, ...changes } } },
});

export const Chase: Story = {};
export const FirstInningsOfAReplay: Story = { args: { match: replay } };
export const InningsBreak = scored({
  state: 'innings_break',
  innings: chaseScore.innings.slice(0, 1),
  chase: null,
  thisOver: [],
  batters: [],
  bowler: null,
});
export const SuperOver = scored({
  innings: [
    innings('Harbour Kings', 176, 7, 120),
    innings('Summit Falcons', 176, 9, 120),
    innings('Summit Falcons', 11, 1, 4, true),
  ],
  chase: null,
});
export const Soccer: Story = { args: { match: matchWith(soccerScore) } };
export const Tennis: Story = { args: { match: matchWith(tennisScore) } };
export const Finished: Story = { args: { match: finished } };
export const Upcoming: Story = { args: { match: upcoming } };
export const WithoutTwoSides: Story = { args: { match: { ...derby, name: 'City Shield: outright winner' } } };
