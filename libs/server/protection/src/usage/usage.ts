import type { Db } from '@pavilion/database';
import { walletsOf } from '@pavilion/ledger';
import { add, type Amount, maxAmount, subtract, sum, ZERO } from '@pavilion/money';
import type { MoneyRequest } from '@pavilion/ports';
import type { Context } from '../context';
import { periodAround } from '../periods';
import type { Limit } from '../standing';
import { betPortsOf, roundPortsOf } from './products';
import { placedIn, type TalliedLimit, tallyUp, type TimedLimit } from './tally';

export interface UsedLimit extends TalliedLimit {
  used: Amount;
}

export const leftOf = ({ amount, used }: UsedLimit): Amount => maxAmount(ZERO, subtract(amount, used));

/** What a request adds to a limit's use. A loss limit counts the risk that it adds, and a stake limit all but its hedge. */
export function costTo(
  { kind, since }: UsedLimit,
  { amount, risk, staked = risk, replaces }: MoneyRequest,
): Amount {
  if (kind !== 'stake') return kind === 'deposit' ? amount : risk;
  return replaces && replaces.placedAt >= since ? subtract(staked, replaces.staked) : staked;
}

const playersOf = (limits: readonly Limit[]): number[] => [
  ...new Set(limits.map(({ player_id }) => player_id)),
];

const earliestOf = (limits: readonly TimedLimit[]): Date =>
  new Date(Math.min(...limits.map(({ since }) => since.getTime())));

async function depositUsage({ others }: Context, db: Db, limits: TimedLimit[]): Promise<UsedLimit[]> {
  if (limits.length === 0) return [];
  const deposits = await others().cashier.payments.depositsSince(db, playersOf(limits), earliestOf(limits));
  return limits.map((limit) => {
    const counted = deposits.filter(
      ({ playerId, approvedAt }) =>
        playerId === limit.player_id && (!approvedAt || approvedAt >= limit.since),
    );
    return { ...limit, used: sum(counted.map(({ amount }) => amount)) };
  });
}

/** What is settled, and what is still open: for a stake limit the bets of its period, and for a loss limit all that is held. */
async function playUsage(context: Context, db: Db, limits: TimedLimit[]): Promise<UsedLimit[]> {
  if (limits.length === 0) return [];
  const stakes = context.stakes();
  const onStakes = limits.filter(({ kind }) => kind === 'stake');
  const onLosses = limits.filter(({ kind }) => kind === 'loss');
  const betPorts = onStakes.length > 0 ? betPortsOf(stakes) : [];
  const [tallied, rounds, bets, wallets] = await Promise.all([
    tallyUp(db, stakes, limits),
    Promise.all(roundPortsOf(stakes).map((port) => port.open(db, playersOf(limits)))),
    Promise.all(betPorts.map((port) => port.open(db, playersOf(onStakes), earliestOf(onStakes)))),
    onLosses.length > 0 ? walletsOf(db, playersOf(onLosses)) : [],
  ]);
  const openBets = bets.flat();
  const exposures = new Map(wallets.map(({ playerId, exposure }) => [playerId, exposure]));

  return tallied.map((limit) => {
    const settled = limit.counted_amount ?? ZERO;
    const used =
      limit.kind === 'stake'
        ? maxAmount(ZERO, add(settled, placedIn(limit, openBets)))
        : add(maxAmount(ZERO, settled), exposures.get(limit.player_id) ?? ZERO);
    return { ...limit, used: sum([used, ...rounds.map((open) => open.get(limit.player_id) ?? ZERO)]) };
  });
}

/**
 * Worked out from the books, so a new limit counts what came earlier in its period. Its reads go together, so they
 * agree only under the wallets' locks or in a snapshot.
 */
export async function withUsage(context: Context, db: Db, limits: readonly Limit[]): Promise<UsedLimit[]> {
  const now = context.clock.date();
  const timed = limits.map((limit) => {
    const { start, end } = periodAround(now, limit.period);
    return { ...limit, since: start, resetsAt: end };
  });
  const deposits = timed.filter(({ kind }) => kind === 'deposit');
  const play = timed.filter(({ kind }) => kind !== 'deposit');
  return (await Promise.all([depositUsage(context, db, deposits), playUsage(context, db, play)])).flat();
}
