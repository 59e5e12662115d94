import { failure, never } from '@pavilion/testing-web';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { houseBets, openBets, settledBets, settledFancy } from '../test/bets';
import { bare, fullChase, matches, upcoming } from '../test/matches';
import { type ExchangeScenario, onExchange } from '../test/scenario';
import { MatchPage } from './views';

const meta = {
  title: 'Sports/Screens',
  component: MatchPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MatchPage>;
export default meta;

const screen = (route: string, scenario: ExchangeScenario = {}): StoryObj<typeof meta> => ({
  parameters: onExchange({
    wholeSite: true,
    route,
    signedIn: true,
    matches: [fullChase, ...matches.slice(1)],
    bets: [...houseBets, ...openBets, settledFancy, ...settledBets],
    ...scenario,
  }),
});

export const Landing = screen('/', { signedIn: false });
export const Home = screen('/home');
export const Sports = screen('/sports');
export const ByCompetition = screen('/sports?sport=4');
export const NothingInPlay = screen('/inplay', { matches: [upcoming] });
export const LiveMatch = screen('/exchange/1');
export const StaffMatchForAVisitor = screen('/exchange/4', { signedIn: false });
export const FinishedMatch = screen('/exchange/5');
export const UnknownMatch = screen('/exchange/99');
export const OpenBets = screen('/mybets');
export const SettledBets = screen('/mybets?state=settled');
export const BetsOfChosenDays = screen('/mybets?state=all&period=custom&from=2020-01-01');
export const NoBets = screen('/mybets', { bets: [] });
export const Loading = screen('/sports', { api: { 'GET /bet/matches': never, 'GET /bet/history': never } });
export const Failed = screen('/sports', {
  api: { 'GET /bet/matches': failure('INTERNAL'), 'GET /bet/history': failure('INTERNAL') },
});
export const AnotherProvider = screen('/exchange/3', {
  isProviderMode: true,
  api: { 'GET /bet/matches': matches.map(bare) },
});
