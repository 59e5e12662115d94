import { failure, never } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { outcomeOf, played } from '../../test/centre-data';
import { fullChase } from '../../test/matches';
import { type ExchangeScenario, onExchange } from '../../test/scenario';
import { ResultsPage } from './results-page';

const meta = {
  title: 'Sports/Results',
  component: ResultsPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ResultsPage>;
export default meta;

const screen = (route: string, api: ExchangeScenario['api'] = {}): StoryObj<typeof meta> => ({
  parameters: onExchange({ wholeSite: true, route, matches: [fullChase, played], api }),
});

const NONE = { 'GET /bet/results': { items: [], nextCursor: null } };

export const List = screen('/results');
export const NoneYet = screen('/results', NONE);
export const NoneFound = screen('/results?q=rovers&day=2026-01-01', NONE);
export const Loading = screen('/results', { 'GET /bet/results': never });
export const Failed = screen('/results', { 'GET /bet/results': failure('INTERNAL') });
export const OneMatch = screen('/results/5');
export const DecidingBalls = screen('/results/5?market=51');
export const VoidMarket = screen('/results/5?market=53');
export const StillInPlay = screen('/results/1?market=12');
export const Resettled = screen('/results/5?market=50', {
  'GET /bet/results/:gameId': {
    markets: [
      ...played.markets.slice(0, 1).map((market) =>
        outcomeOf(market, {
          resettled: true,
          correction: { at: '2030-06-29T18:05:00Z', was: { winners: [5001] } },
        }),
      ),
    ],
  },
});
