/** A bet struck later than this would trade on a match that has moved on since the player saw it. */
const MAX_LATENESS_MS = 2000;

/** Counts that only rise, so a bet that notes them can tell what happened to its market while it waited. */
interface Interruptions {
  readonly suspensions: number;
  /** Runners taken out. Left out where a withdrawal lapses waiting bets at once. */
  readonly withdrawn?: number;
}

interface DelayingMarket {
  readonly betDelayMs: number;
  /** Left out by a market as players see it, whose delay is zero until it is in play. */
  readonly inPlay?: boolean;
}

interface DelayedLeg {
  readonly noted: Interruptions;
  /** As it is now. One whose feed is silent is suspended, and one that is no longer offered is undefined. */
  readonly market: (Interruptions & { readonly status: 'open' | 'suspended' | 'closed' }) | undefined;
}

/** How long a bet on these markets waits: the longest delay of those in play. Zero takes it at once. */
export const betDelayOf = (...markets: DelayingMarket[]): number =>
  Math.max(0, ...markets.map(({ inPlay = true, betDelayMs }) => (inPlay ? betDelayMs : 0)));

const wasInterrupted = ({ noted, market }: DelayedLeg): boolean =>
  market?.status !== 'open' ||
  market.suspensions !== noted.suspensions ||
  market.withdrawn !== noted.withdrawn;

/** Why a bet whose delay has ended lapses, or null if it stands. What happened to a market comes before lateness. */
export function lapseAfterDelay(
  legs: readonly DelayedLeg[],
  dueAt: number,
  now: number,
): 'market_closed' | 'suspended' | 'late' | null {
  if (legs.some(({ market }) => !market || market.status === 'closed')) return 'market_closed';
  if (legs.some(wasInterrupted)) return 'suspended';
  return now - dueAt > MAX_LATENESS_MS ? 'late' : null;
}
