import { type Db, rowsOf } from '@pavilion/database';
import { type Amount, maxAmount, minAmount, subtract, sum, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import { moneyOf, who } from '../alerts/finding';
import { raise } from '../alerts/store';
import type { Context } from '../context';
import { groupBy } from '../group-by';
import { minStakes, readThresholds } from '../thresholds';
import { type Payment, recentPayments, recordsOf, totalOf, unreviewedOf } from './payments';

const KIND = 'little_play';
/** Of the deposits, this percentage or more must be going out again, and less than this have been staked. */
const LEAST_PERCENT_WITHDRAWN = 75n;
const MOST_PERCENT_STAKED = 25n;
const LEAST_MIN_STAKES = 500;
/** A stake at shorter odds than these hundredths risks little, and counts in proportion: a fifth at 1.01. */
const FULL_ODDS = 105;

interface Play {
  /** How many of the deposits came before it. */
  readonly step: number;
  readonly staked: Amount;
  readonly won: Amount;
}

/** Some deposits, with all that came after the first of them. */
interface Run {
  readonly payments: readonly Payment[];
  readonly deposited: Amount;
  readonly withdrawn: Amount;
  readonly staked: Amount;
  /** What is going out of the deposits themselves, and not of winnings. */
  readonly returned: Amount;
}

const playAfter = (db: Db, deposits: readonly [Payment, ...Payment[]]): Promise<Play[]> =>
  rowsOf(
    db,
    sql`
      select width_bucket(settled_at, ${deposits.map(({ at }) => at.toISOString())}::timestamptz[]) as step,
        sum(risked::numeric * (least(coalesce(odds_hundredths, ${FULL_ODDS}), ${FULL_ODDS}) - 100) / ${FULL_ODDS - 100})::bigint as staked,
        sum(result - commission)::bigint as won
      from settled_wagers where player_id = ${deposits[0].playerId} and settled_at >= ${deposits[0].at} and not is_void group by 1`,
  );

function runOf(payments: readonly Payment[], play: readonly Play[]): Run {
  const deposited = totalOf(payments.filter(({ kind }) => kind === 'deposit'));
  const withdrawn = subtract(totalOf(payments), deposited);
  const winnings = maxAmount(ZERO, sum(play.map(({ won }) => won)));
  const staked = maxAmount(ZERO, sum(play.map((each) => each.staked)));
  return {
    payments,
    deposited,
    withdrawn,
    staked,
    returned: minAmount(deposited, subtract(withdrawn, winnings)),
  };
}

const isLittlePlayed = ({ deposited, staked, returned }: Run): boolean =>
  returned * 100n >= deposited * LEAST_PERCENT_WITHDRAWN && staked * 100n < deposited * MOST_PERCENT_STAKED;

/** Every deposit is tried as the first, so that neither earlier play nor a small last deposit hides one. */
async function longestRunIn(db: Db, payments: readonly Payment[]): Promise<Run | undefined> {
  const [first, ...rest] = payments.filter(({ kind }) => kind === 'deposit');
  if (!first) return undefined;
  const play = await playAfter(db, [first, ...rest]);
  const runs = [first, ...rest].map((deposit, index) =>
    runOf(
      payments.slice(payments.indexOf(deposit)),
      play.filter(({ step }) => step > index),
    ),
  );
  return runs.find(isLittlePlayed);
}

/** For players who have just asked for a withdrawal. */
export async function checkLittlePlay(context: Context, db: Db, playerIds: readonly number[]): Promise<void> {
  if (playerIds.length === 0) return;
  const thresholdOf = await readThresholds(context, db);
  for (const [playerId, own] of groupBy(
    await recentPayments(context, db, playerIds),
    (payment) => payment.playerId,
  )) {
    const [{ brandId }] = own;
    const { unreviewed, open } = await unreviewedOf(db, KIND, own);
    const run = await longestRunIn(db, unreviewed);
    const holdFrom = thresholdOf(brandId, 'littlePlayHold');
    if (!run || run.returned < minAmount(holdFrom, minStakes(context, brandId, LEAST_MIN_STAKES))) continue;

    const money = moneyOf(context.brands, brandId);
    const played =
      run.staked > 0n ? `staked only ${money(run.staked)} at any real risk` : 'put none of it at risk';
    const text = `${who(playerId)} deposited ${money(run.deposited)}, ${played}, and asked to withdraw ${money(run.withdrawn)}.`;
    const findings = [{ topic: 'run', text, playerIds: [playerId], records: recordsOf(run.payments) }];
    await raise(context, db, KIND, open, { findings, heldIds: run.returned >= holdFrom ? [playerId] : [] });
  }
}
