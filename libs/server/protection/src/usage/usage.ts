import type { Db } from '@pavilion/database';
import { add, type Amount, maxAmount, subtract, sum, ZERO } from '@pavilion/money';
import type { MoneyRequest } from '@pavilion/ports';
import type { Context } from '../context';
import { periodAround } from '../periods';
import type { Limit } from '../standing';
import { tallyUp } from './tally';

export interface UsedLimit extends Limit {
  used: Amount;
  readonly since: Date;
  readonly resetsAt: Date;
}

type Timed = Omit<UsedLimit, 'used'>;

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
  ...new Set(limits.map(({ playerId }) => playerId)),
];

async function depositUsage({ neighbours }: Context, db: Db, limits: Timed[]): Promise<UsedLimit[]> {
  if (limits.length === 0) return [];
  const earliest = new Date(Math.min(...limits.map(({ since }) => since.getTime())));
  const deposits = await neighbours().payments.depositsSince(db, playersOf(limits), earliest);
  return limits.map((limit) => {
    const counted = deposits.filter(
      ({ playerId, approvedAt }) => playerId === limit.playerId && (!approvedAt || approvedAt >= limit.since),
    );
    return { ...limit, used: sum(counted.map(({ amount }) => amount)) };
  });
}

async function playUsage({ neighbours }: Context, db: Db, limits: Timed[]): Promise<UsedLimit[]> {
  if (limits.length === 0) return [];
  // Open stakes first: a round that settles between the reads is then counted twice, and never missed.
  const open: Map<number, Amount>[] = [];
  for (const read of neighbours().openStakes) open.push(await read(db, playersOf(limits)));

  const used = await tallyUp(db, limits);
  return limits.map((limit, place) => {
    const inRounds = sum(open.map((stakes) => stakes.get(limit.playerId) ?? ZERO));
    return { ...limit, used: add(maxAmount(ZERO, used[place] ?? ZERO), inRounds) };
  });
}

/** Worked out from the books, so a new limit counts what came earlier in its period. */
export async function withUsage(context: Context, db: Db, limits: readonly Limit[]): Promise<UsedLimit[]> {
  const now = context.clock.date();
  const timed = limits.map((limit) => {
    const { start, end } = periodAround(now, limit.period);
    return { ...limit, since: start, resetsAt: end };
  });
  const [deposits, play] = [
    timed.filter(({ kind }) => kind === 'deposit'),
    timed.filter(({ kind }) => kind !== 'deposit'),
  ];
  return [...(await depositUsage(context, db, deposits)), ...(await playUsage(context, db, play))];
}
