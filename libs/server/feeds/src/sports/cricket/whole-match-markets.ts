import { type CricketResult, FANCY_BET_DELAY_MS, SPORTS } from '@pavilion/contract/matches';
import type { FeedResult, MarketListing } from '@pavilion/ports';
import { type Outlook, SIDES } from '@pavilion/simulators';
import type { FeedMarket } from '../../port';
import type { FancyRules } from './fancy-runs';
import type { Billing } from './match-outlook';
import type { MatchTally } from './match-tally';
import { countQuote, sampledRates } from './quotes';

/** A market that is listed before play, and that no single ball or over decides. */
export interface WholeMatchMarket {
  listing: MarketListing;
  /** Undefined when there is nothing worth offering. */
  termsAt(outlook: Outlook, tally: MatchTally): Pick<FeedMarket['state'], 'quote' | 'rates'> | undefined;
  /** Its winners or runs, if this moment decides it. */
  decidedBy(tally: MatchTally): Verdict | undefined;
  /** For when no moment did. Left out, it is void. */
  decidedByResult?(result: CricketResult, tally: MatchTally): Verdict;
}

type Verdict = { winners: number[] } | { runs: number };

const VOID: Verdict = { winners: [] };
const [YES, NO] = [{ winners: [0] }, { winners: [1] }];
const BOOKMAKER = { kind: 'bookmaker', betDelayMs: SPORTS.cricket.betDelayMs } as const;

function boundaries(count: 'sixes' | 'fours', { rain }: FancyRules): WholeMatchMarket {
  const type = `total_${count}` as const;
  const settled = (tally: MatchTally, isWhole: boolean): Verdict =>
    isWhole || (rain === 'settle' && tally.ended) ? { runs: tally[count] } : VOID;
  return {
    listing: {
      key: type,
      kind: 'fancy',
      name: `Total ${count}`,
      type,
      runners: [],
      betDelayMs: FANCY_BET_DELAY_MS,
    },
    termsAt(outlook, tally) {
      const quote = tally.isShortened ? undefined : countQuote(outlook[count], tally[count], outlook.ways);
      return quote && { quote };
    },
    decidedBy: (tally) => (tally.ended?.isChase ? settled(tally, !tally.isShortened) : undefined),
    decidedByResult: (_, tally) => settled(tally, false),
  };
}

function topBatter(side: 0 | 1, { teams, lineUps }: Billing, { rain }: FancyRules): WholeMatchMarket {
  const [team, lineUp] = [teams[side], lineUps[side]];
  return {
    listing: {
      ...BOOKMAKER,
      key: `top_batter:${side}`,
      name: `Top batter, ${team}`,
      type: 'top_batter',
      params: { team },
      runners: [...lineUp],
    },
    termsAt({ topBatter: chances, ways }) {
      const rates = sampledRates([...chances[side]], ways);
      return rates && { rates };
    },
    decidedBy({ ended, batterRuns }) {
      if (ended?.team !== team) return undefined;
      const most = Math.max(...batterRuns.values());
      const best = [...batterRuns].filter(([, runs]) => runs === most).map(([name]) => lineUp.indexOf(name));
      const stands = (ended.isComplete || rain === 'settle') && !best.includes(-1);
      return stands ? { winners: best.sort((one, other) => one - other) } : VOID;
    },
  };
}

const tiedMatch: WholeMatchMarket = {
  listing: {
    ...BOOKMAKER,
    key: 'tied_match',
    name: 'Tied match',
    type: 'tied_match',
    runners: [
      { name: 'Yes', role: 'yes' },
      { name: 'No', role: 'no' },
    ],
  },
  termsAt({ tie, ways }) {
    const rates = sampledRates([tie, 1 - tie], ways);
    return rates && { rates };
  },
  decidedBy: ({ ended }) => (ended?.isComplete && ended.isLevel ? YES : undefined),
  decidedByResult(result) {
    if (result.kind === 'void') return VOID;
    return result.kind === 'tie' || result.method === 'super_over' ? YES : NO;
  },
};

export const wholeMatchMarkets = (billing: Billing, rules: FancyRules): WholeMatchMarket[] => [
  boundaries('sixes', rules),
  boundaries('fours', rules),
  ...SIDES.filter((side) => billing.lineUps[side].length > 1).map((side) => topBatter(side, billing, rules)),
  tiedMatch,
];

/** Its result by these moments, which end with the match if its result is given. */
export function resultOf(
  { listing: { key }, decidedBy, decidedByResult }: WholeMatchMarket,
  tallies: readonly MatchTally[],
  result?: CricketResult,
): FeedResult | undefined {
  for (const tally of tallies) {
    const verdict = decidedBy(tally);
    if (verdict) return { key, ...verdict };
  }
  const last = tallies.at(-1);
  return result && { key, ...((last && decidedByResult?.(result, last)) ?? VOID) };
}
