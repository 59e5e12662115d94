import type { CricketScore } from '@pavilion/contract/matches';
import type { FeedResult, MarketListing } from '@pavilion/ports';
import { type CricketMatch, finalScore, itemAt, scoreMatch, winChance } from '@pavilion/simulators';
import { matchOdds } from '../../markets';
import { type FeedMarket, priced, type Scene, SUSPENDED } from '../../port';
import type { Script, Step } from '../../script/script';
import { type FancyBook, type FancyRules, followFancies } from './fancy-runs';
import { bookmakerRates, fancyQuote } from './quotes';
import { type Beat, RESULT_WAIT_MS, timelineOf } from './timeline';

function winnersOf({ teams, result }: CricketMatch): number[] {
  if (result.kind === 'win') return [teams.indexOf(result.winner)];
  return result.kind === 'tie' ? [0, 1] : [];
}

const resultsIn = (books: readonly FancyBook[]): FeedResult[] => books.flatMap(({ results }) => results);

/** `prior` is the first team's chance before the toss. */
export function cricketScript(match: CricketMatch, rules: FancyRules, prior = 0.5): Script<CricketScore> {
  const { teams } = match;
  const exchange = matchOdds('cricket', [...teams]);
  const bookmaker: MarketListing = { ...exchange, key: 'bookmaker', kind: 'bookmaker', name: 'Bookmaker' };
  const moments = scoreMatch(match);
  const beats = timelineOf(moments);
  // Many a simulated match is drawn only to be passed over.
  let followed: FancyBook[] | undefined;
  const books = (): FancyBook[] => (followed ??= followFancies(moments, rules));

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

  function sceneAt(beat: Beat): Scene {
    const { score, status, moment } = beat;
    const fancies = itemAt(books(), moment).open.map((open): FeedMarket => {
      if (status !== 'open') return { listing: open.listing, state: { status } };
      const quote = fancyQuote(open, score, open.fancy.team === teams[0] ? prior : 1 - prior);
      return { listing: open.listing, state: quote ? { status, quote } : SUSPENDED };
    });
    const results = resultsIn(books().slice(0, moment + 1));
    return { inPlay: true, score, markets: [...winnerMarkets(beat), ...fancies], results };
  }

  const last: Step<CricketScore> = {
    atMs: (beats.at(-1)?.atMs ?? 0) + RESULT_WAIT_MS,
    scene: () => ({
      score: finalScore(match, moments),
      markets: [],
      results: [
        ...resultsIn(books()),
        ...[exchange, bookmaker].map(({ key }) => ({ key, winners: winnersOf(match) })),
      ],
      isOver: true,
    }),
  };
  // The model builds its tables on first use, which is better done now than with bets waiting.
  winChance(beats[0]?.score ?? null, teams[0]);

  const steps: Step<CricketScore>[] = [
    { atMs: -Infinity, scene: () => ({ markets: winnerMarkets(), results: [] }) },
    ...beats.map((beat) => ({
      atMs: beat.atMs,
      openScore: beat.status === 'open' ? beat.score : undefined,
      scene: () => sceneAt(beat),
    })),
    last,
  ];
  return { sport: 'cricket', name: teams.join(' v '), steps };
}
