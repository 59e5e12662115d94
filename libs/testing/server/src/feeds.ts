import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bet } from '@pavilion/contract/betting';
import type { CricketScore, Market, Match } from '@pavilion/contract/matches';
import { bet, scratchFolder, type Player, type TestServer } from '.';

export const BALL_MS = 30_000;
export const HOUR_MS = 3_600_000;

export async function unfinishedMatches(server: TestServer): Promise<Match[]> {
  const matches: Match[] = await server.visitor().ok('get', '/bet/matches');
  return matches.filter(({ phase }) => phase !== 'finished').sort((a, b) => a.gameId - b.gameId);
}

export const reload = (server: TestServer, { gameId }: Match): Promise<Match> =>
  server.visitor().ok('get', `/bet/matches/${gameId}`);

export const statusOf = async (server: TestServer, match: Match) =>
  (await reload(server, match)).markets[0]!.status;

export const cricketScoreOf = ({ score }: { score?: unknown }) => score as CricketScore;

/** Takes the quote or the best price of one side of a market. Does nothing if there is none. */
export async function takeOffer(
  player: Player,
  market: Market,
  type: 'back' | 'lay',
  runnerIndex = 0,
  stake = 10,
) {
  const { marketId, kind, status, quote, runners } = market;
  if (status !== 'open') return;
  if (quote)
    return player.ok('post', '/bet/fancy/odds', {
      marketId,
      type,
      stake,
      ...(type === 'back' ? quote.yes : quote.no),
    });
  const { selectionId, [type]: offers } = runners[runnerIndex % runners.length]!;
  const price = offers[0]?.price;
  if (!price || price > 2000 || (kind === 'match_odds' && price > 20)) return;
  return kind === 'bookmaker'
    ? player.ok('post', '/bet/bookmaker/odds', { marketId, selectionId, type, stake, rate: price })
    : player.ok('post', '/bet/match/odds', { marketId, selectionId, type, stake, odds: price });
}

export async function allBetsOf(player: Player) {
  const bets: Bet[] = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await player.ok('get', `/bets?limit=100${cursor && `&cursor=${cursor}`}`);
    bets.push(...page.items);
    cursor = page.nextCursor;
  }
  return bets;
}

/** Backs a runner at the best price on offer, and returns that price. */
export async function backAtBest(player: Player, { markets }: Match, runner: number, stake: number) {
  const { price } = markets[0]!.runners[runner]!.back[0]!;
  await bet(player, markets[0]!, runner, 'back', price, stake);
  return price;
}

/** Saves one-over matches in which both sides take six singles, bar a wicket off the third ball. */
export function useRecordings() {
  const folder = scratchFolder();
  afterAll(() => rmSync(folder, { recursive: true }));

  return (home: string, outcome: object = { winner: home }) => {
    const teams = [home, 'Visitors'];
    const deliveries = [1, 2, 3, 4, 5, 6].map((ball) => ({
      batter: `Batter ${ball}`,
      non_striker: 'Opener',
      bowler: 'Bowler',
      runs: { batter: 1, extras: 0, total: 1 },
      wickets: ball === 3 ? [{ kind: 'run out', player_out: 'Batter 3' }] : [],
    }));
    const innings = teams.map((team) => ({ team, overs: [{ over: 0, deliveries }] }));
    const file = join(folder, `${home}.json`);
    writeFileSync(file, JSON.stringify({ info: { match_type: 'T20', overs: 1, teams, outcome }, innings }));
    return file;
  };
}
