import type { CricketScore } from '@pavilion/contract/matches';
import type { FeedResult, MarketListing } from '@pavilion/ports';
import { type CricketMatch, finalScore, type LineUps, scoreMatch, winChance } from '@pavilion/simulators';
import { matchOdds } from '../../markets';
import { type FeedMarket, priced, type Scene, SUSPENDED } from '../../port';
import type { Script, Step } from '../../script/script';
import { cricketLog } from './cricket-log';
import { battingIn, fanciesBeforePlay, fancyListing, openingScore } from './fancy-markets';
import { type FancyBook, type FancyRules, followFancies, type OpenFancy } from './fancy-runs';
import { outlookAt } from './match-outlook';
import { followTally, type MatchTally, NOTHING_YET } from './match-tally';
import { bookmakerRates, fancyQuote } from './quotes';
import { type Beat, RESULT_WAIT_MS, timelineOf } from './timeline';
import { resultOf, wholeMatchMarkets } from './whole-match-markets';

function winnersOf({ teams, result }: CricketMatch): number[] {
  if (result.kind === 'win') return [teams.indexOf(result.winner)];
  return result.kind === 'tie' ? [0, 1] : [];
}

const lineUpOf = ({ notes }: CricketMatch, team: string): string[] => [
  ...new Set(
    notes?.atToss.flatMap((entry) => (entry.kind === 'line_up' && entry.team === team ? entry.players : [])),
  ),
];

const resultsIn = (books: readonly FancyBook[]): FeedResult[] => books.flatMap(({ results }) => results);

/** `prior` is the first team's chance before the toss. */
export function cricketScript(
  match: CricketMatch,
  rules: FancyRules,
  prior = 0.5,
  battingOrders?: LineUps,
): Script<CricketScore> {
  const { teams, oversPerSide, ballsPerOver } = match;
  const lineUps = battingOrders ?? ([lineUpOf(match, teams[0]), lineUpOf(match, teams[1])] as const);
  const billing = { teams, oversPerSide, ballsPerOver, prior, lineUps, isOrderKnown: Boolean(battingOrders) };
  const exchange = matchOdds('cricket', [...teams]);
  const bookmaker: MarketListing = { ...exchange, key: 'bookmaker', kind: 'bookmaker', name: 'Bookmaker' };
  const moments = scoreMatch(match);
  const beats = timelineOf(moments);
  const opening = openingScore(match);
  const early = fanciesBeforePlay(opening).map((fancy) => ({ fancy, listing: fancyListing(fancy), runs: 0 }));
  const wholeMatch = wholeMatchMarkets(billing, rules);
  const logAfter = cricketLog(match, moments, prior);
  // Many a simulated match is drawn only to be passed over.
  let followed: FancyBook[] | undefined;
  let tallied: MatchTally[] | undefined;
  const books = (): FancyBook[] => (followed ??= followFancies(early, moments, rules));
  const tallies = (): MatchTally[] => (tallied ??= followTally(moments));

  /** The exchange stays open while a ball is running: its bet delay is its protection. */
  function winnerMarkets(beat?: Beat): FeedMarket[] {
    const chance = beat?.status === 'suspended' ? null : winChance(beat?.score ?? null, teams[0], prior);
    if (chance === null) return [exchange, bookmaker].map((listing) => ({ listing, state: SUSPENDED }));
    const rates = bookmakerRates(chance);
    return [
      priced(exchange, [chance, 1 - chance]),
      { listing: bookmaker, state: rates ? { status: beat?.status ?? 'open', rates } : SUSPENDED },
    ];
  }

  function fancyMarket(open: OpenFancy, beat?: Beat): FeedMarket {
    const { listing } = open;
    if (beat && beat.status !== 'open') return { listing, state: { status: beat.status } };
    // Before the toss the sides' strengths cancel out.
    const strength = !beat ? 0.5 : battingIn(beat.score).team === teams[0] ? prior : 1 - prior;
    const quote = fancyQuote(open, beat?.score ?? opening, strength);
    return { listing, state: quote ? { status: 'open', quote } : SUSPENDED };
  }

  function wholeMatchScene(beat?: Beat): Pick<Scene, 'markets' | 'results'> {
    const soFar = beat ? tallies().slice(0, beat.moment + 1) : [];
    const [tally, status] = [soFar.at(-1) ?? NOTHING_YET, beat?.status ?? 'open'];
    const outlook = status === 'open' ? outlookAt(billing, beat?.score ?? null, tally) : null;
    const results = wholeMatch.map((market) => resultOf(market, soFar));
    const markets = wholeMatch
      .filter((_, index) => !results[index])
      .map(({ listing, termsAt }): FeedMarket => {
        if (status !== 'open') return { listing, state: { status } };
        const terms = outlook && termsAt(outlook, tally);
        return { listing, state: terms ? { status, ...terms } : SUSPENDED };
      });
    return { markets, results: results.flatMap((result) => result ?? []) };
  }

  function sceneAt(beat?: Beat): Scene {
    const soFar = beat ? books().slice(0, beat.moment + 1) : [];
    const fancies = (soFar.at(-1)?.open ?? early).map((open) => fancyMarket(open, beat));
    const whole = wholeMatchScene(beat);
    return {
      ...(beat && { inPlay: true, score: beat.score }),
      log: logAfter(soFar.length),
      markets: [...winnerMarkets(beat), ...fancies, ...whole.markets],
      results: [...resultsIn(soFar), ...whole.results],
    };
  }

  const last: Step<CricketScore> = {
    atMs: (beats.at(-1)?.atMs ?? 0) + RESULT_WAIT_MS,
    scene: () => ({
      score: finalScore(match, moments),
      log: logAfter(moments.length),
      markets: [],
      results: [
        ...resultsIn(books()),
        ...(moments.length > 0 ? [] : early.map(({ listing: { key } }) => ({ key, winners: [] }))),
        ...wholeMatch.flatMap((market) => resultOf(market, tallies(), match.result) ?? []),
        ...[exchange, bookmaker].map(({ key }) => ({ key, winners: winnersOf(match) })),
      ],
      isOver: true,
    }),
  };
  // The model builds its tables on first use, which is better done now than with bets waiting.
  winChance(beats[0]?.score ?? null, teams[0]);

  const steps: Step<CricketScore>[] = [
    { atMs: -Infinity, scene: () => sceneAt() },
    ...beats.map((beat) => ({
      atMs: beat.atMs,
      openScore: beat.status === 'open' ? beat.score : undefined,
      scene: () => sceneAt(beat),
    })),
    last,
  ];
  return { sport: 'cricket', name: teams.join(' v '), steps };
}
