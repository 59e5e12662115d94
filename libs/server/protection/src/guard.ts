import { BREAKS_PATH, LIMITS_PATH } from '@pavilion/contract/protection';
import { add, type Amount, amountToNumber, CENT } from '@pavilion/money';
import type { Guard, MoneyRequest, Restriction } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import { isStrict, standingsOf } from './standing';
import { storeTallies } from './usage/tally';
import { costTo, leftOf, type UsedLimit, withUsage } from './usage/usage';

const BREAK_CODES = {
  time_out: 'ON_TIME_OUT',
  exclusion: 'SELF_EXCLUDED',
  closed: 'ACCOUNT_CLOSED',
} as const;
const LIMIT_CODES = {
  deposit: 'DEPOSIT_LIMIT_REACHED',
  loss: 'LOSS_LIMIT_REACHED',
  stake: 'STAKE_LIMIT_REACHED',
} as const;

const breakRefusal = ({ kind, until }: Restriction): AppError =>
  new AppError(BREAK_CODES[kind], { ...(until && { freesAt: until.toISOString() }), unlockAt: BREAKS_PATH });

/** The least left comes first, and of equals the one that frees last. */
const byTightness = (a: UsedLimit, b: UsedLimit): number =>
  Number(leftOf(a) - leftOf(b)) || Number(b.resetsAt) - Number(a.resetsAt);

function limitRefusal(limits: UsedLimit[], request: MoneyRequest): AppError | null {
  // A request for nothing, such as a game's launch, asks whether the smallest stake would fit.
  const costOf = (limit: UsedLimit): Amount => (request.amount === 0n ? CENT : costTo(limit, request));
  const [tightest] = limits.filter((limit) => costOf(limit) > leftOf(limit)).sort(byTightness);
  if (!tightest) return null;
  return new AppError(LIMIT_CODES[tightest.kind], {
    period: tightest.period,
    limit: amountToNumber(tightest.amount),
    left: amountToNumber(leftOf(tightest)),
    freesAt: tightest.resetsAt.toISOString(),
    unlockAt: LIMITS_PATH,
  });
}

export const createGuard =
  (context: Context): Guard =>
  async ({ db }, players, bystanderIds = []) => {
    const playerIds = players.map(({ playerId }) => playerId);
    const standings = await standingsOf(context, db, [...playerIds, ...bystanderIds]);
    const inForce = [...new Set(playerIds)].flatMap((playerId) => standings.get(playerId)?.limits ?? []);
    const limits = await withUsage(context, db, inForce);
    await storeTallies(db, limits);
    const limitsOn = ({ playerId, kind }: MoneyRequest): UsedLimit[] =>
      limits.filter(
        (limit) => limit.player_id === playerId && (limit.kind === 'deposit' ? 'deposit' : 'stake') === kind,
      );

    return {
      refusalFor(request) {
        const standing = standings.get(request.playerId);
        if (!standing || request.kind === 'withdrawal') return null;
        if (standing.restriction) return breakRefusal(standing.restriction);
        const isUnlimitedDeposit = request.kind === 'deposit' && !standing.hasChosenLimits;
        if (isUnlimitedDeposit && isStrict(context.brands.get(request.brandId)))
          return new AppError('LIMITS_NOT_CHOSEN', { unlockAt: LIMITS_PATH });
        return limitRefusal(limitsOn(request), request);
      },
      accepted(request) {
        for (const limit of limitsOn(request)) limit.used = add(limit.used, costTo(limit, request));
      },
      bars: ({ playerId }) => Boolean(standings.get(playerId)?.restriction),
    };
  };
