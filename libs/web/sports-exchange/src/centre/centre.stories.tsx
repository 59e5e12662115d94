import { failure, never } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { houseBets, openBets } from '../../test/bets';
import { played } from '../../test/centre-data';
import { chase, derby, fullChase, upcoming } from '../../test/matches';
import { type ExchangeScenario, onExchange } from '../../test/scenario';
import { scored, soccerScore, tennisScore } from '../../test/scores';
import { MatchTabs } from './match-tabs';

const meta = {
  title: 'Sports/Match centre',
  component: MatchTabs,
  args: { match: chase },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MatchTabs>;
export default meta;

const tab = (name: string, match = fullChase, scenario: ExchangeScenario = {}): StoryObj<typeof meta> => ({
  parameters: onExchange({
    wholeSite: true,
    route: `/exchange/${match.gameId}?tab=${name}`,
    signedIn: true,
    matches: [match],
    ...scenario,
  }),
});

/** Only a phone has this tab. */
const onAPhone = (story: StoryObj<typeof meta>): StoryObj<typeof meta> => ({
  ...story,
  globals: { viewport: { value: 'phone' } },
});

export const Scorecard = tab('scorecard');
export const FinishedScorecard = tab('scorecard', played);
export const Commentary = tab('commentary');
export const BeforePlay = tab('scorecard', upcoming);
export const NoEarlierMatches = tab('scorecard', derby, {
  api: {
    'GET /bet/matches/:gameId/form': {
      sides: ['Northgate', 'Old Quay'].map((name) => ({ name, matches: [] })),
      meetings: [],
    },
  },
});
export const SoccerStats = tab('scorecard', scored(soccerScore));
export const SoccerTimeline = tab('commentary', scored(soccerScore));
export const TennisStats = tab('scorecard', scored(tennisScore));
export const TennisGames = tab('commentary', scored(tennisScore));
export const NothingReported = tab('commentary', fullChase, { api: { 'GET /bet/matches/:gameId/log': [] } });
export const Bets = onAPhone(tab('bets', fullChase, { bets: [...houseBets, ...openBets] }));
export const NoBets = onAPhone(tab('bets'));
export const Loading = tab('scorecard', fullChase, { api: { 'GET /bet/matches/:gameId/log': never } });
export const Failed = tab('scorecard', fullChase, {
  api: { 'GET /bet/matches/:gameId/log': failure('INTERNAL') },
});
