import type { CricketScore } from '@pavilion/contract/matches';
import type { FeedResult, MarketListing } from '@pavilion/ports';
import { ballsPerOverIn, ballsUsed, type Delivery, type Moment } from '@pavilion/simulators';
import { battingIn, fanciesAt, type Fancy, fancyListing, isComplete } from './fancy-markets';

/** The two points on which operators' rules differ. */
export interface FancyRules {
  /** For a market that is open when its innings is cut short. */
  rain: 'void' | 'settle';
  penaltyRuns: 'counted' | 'ignored';
}

export interface OpenFancy {
  fancy: Fancy;
  listing: MarketListing;
  /** What counts towards it so far. */
  runs: number;
}

/** The fancy markets just after one moment. */
export interface FancyBook {
  open: OpenFancy[];
  /** Of this moment alone. */
  results: FeedResult[];
}

function isDecidedBy(fancy: Fancy, { departures }: Delivery, score: CricketScore): boolean {
  if (isComplete(score)) return fancy.type !== 'innings_runs';
  const { overs, wickets } = battingIn(score);
  if (fancy.type === 'session_runs') return ballsUsed(overs, score) >= fancy.overs * ballsPerOverIn(score);
  if (fancy.type === 'fall_of_wicket') return wickets >= fancy.wicket;
  return fancy.type === 'batter_runs' && departures.some(({ batter }) => batter === fancy.batter);
}

/** Follows every fancy market of a match from its opening to its result. Each entry depends only on the moments up to its own. */
export function followFancies(
  beforePlay: readonly OpenFancy[],
  moments: readonly Moment[],
  rules: FancyRules,
): FancyBook[] {
  const opened = new Set(beforePlay.map(({ listing }) => listing.key));
  const batters = new Map<string, number>();
  let open = [...beforePlay];
  let teamRuns = 0;

  return moments.map((moment, index) => {
    const { score } = moment;
    const before = moments[index - 1]?.score ?? score;
    const counted = (penaltyRuns: number): number => (rules.penaltyRuns === 'counted' ? penaltyRuns : 0);
    if (moment.kind === 'delivery') {
      const { batter, batterRuns, totalRuns, penaltyRuns = 0 } = moment.delivery;
      teamRuns += totalRuns - penaltyRuns + counted(penaltyRuns);
      batters.set(batter, (batters.get(batter) ?? 0) + batterRuns);
    } else if (moment.kind === 'innings_start') {
      teamRuns = counted(battingIn(score).runs);
      batters.clear();
    } else teamRuns += counted(battingIn(score).runs - battingIn(before).runs);

    const runsOf = (fancy: Fancy): number =>
      fancy.type === 'batter_runs' ? (batters.get(fancy.batter) ?? 0) : teamRuns;
    const decided = open.filter(({ fancy }) =>
      moment.kind === 'delivery' ? isDecidedBy(fancy, moment.delivery, score) : moment.kind === 'innings_end',
    );
    const isVoid = moment.kind === 'innings_end' && !isComplete(before) && rules.rain === 'void';
    const results = decided.map(({ fancy, listing: { key } }) =>
      isVoid ? { key, winners: [] } : { key, runs: runsOf(fancy) },
    );

    const added = fanciesAt(score)
      .map((fancy) => ({ fancy, listing: fancyListing(fancy) }))
      .filter(({ listing }) => !opened.has(listing.key));
    for (const { listing } of added) opened.add(listing.key);
    open = [...open.filter((each) => !decided.includes(each)), ...added].map((each) => ({
      ...each,
      runs: runsOf(each.fancy),
    }));
    return { open, results };
  });
}
