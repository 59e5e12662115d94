import { type Columns, type Db, fieldsOf, insertAll } from '@pavilion/database';
import type { NetWager } from '@pavilion/hedges';
import { isWagerAmong, type WagerRecord } from '@pavilion/ledger';
import { type Amount, negate, subtract, ZERO } from '@pavilion/money';
import { sql } from 'kysely';
import type { Claim } from '../claims/claim';
import { countedStake } from '../rollover';
import { tablesOf } from '../tables';

/** What one settlement, or its reversal, gave its player. */
export interface Reward {
  readonly reference: string;
  readonly playerId: number;
  readonly revision: number;
  readonly isReversal: boolean;
  readonly claimId: number | null;
  readonly counted: Amount;
  readonly points: Amount;
}

export async function earlierRewards(db: Db, wagers: readonly NetWager[]): Promise<Reward[]> {
  const again = wagers.filter(
    ({ revision, isReversal, formerly }) => revision > 0 || isReversal || formerly !== undefined,
  );
  if (again.length === 0) return [];
  return tablesOf(db)
    .selectFrom('rewarded_wagers')
    .select(['reference', 'revision', 'counted', 'points'])
    .select(['player_id as playerId', 'is_reversal as isReversal', 'claim_id as claimId'])
    .where(isWagerAmong(again))
    .execute();
}

const COLUMNS: Columns<Reward> = fieldsOf({
  text: ['reference'],
  int: ['playerId', 'revision', 'claimId'],
  boolean: ['isReversal'],
  bigint: ['counted', 'points'],
});

/** A second reward for one settlement corrects the first. */
export async function storeRewards(db: Db, rewards: readonly Reward[]): Promise<void> {
  if (rewards.length === 0) return;
  const insert = insertAll('rewarded_wagers', rewards, COLUMNS);
  await sql`
    ${insert} on conflict (reference, player_id, revision, is_reversal) do update
    set claim_id = excluded.claim_id, counted = rewarded_wagers.counted + excluded.counted,
      points = rewarded_wagers.points + excluded.points`.execute(db);
}

/** It goes by the wager's own times, so that it makes no difference how late the wager is read. */
const wasActiveFor = (
  { claimedAt, endedAt, expiresAt }: Claim,
  { placedAt, settledAt }: WagerRecord,
): boolean => placedAt >= claimedAt && settledAt < (endedAt ?? expiresAt);

interface Sources {
  readonly earlier: readonly Reward[];
  readonly claimsOf: (playerId: number) => readonly Claim[];
  readonly pointsOf: (wager: WagerRecord) => Amount;
}

export function rewardsFor(wagers: readonly NetWager[], { earlier, claimsOf, pointsOf }: Sources): Reward[] {
  const histories = new Map<string, Reward[]>();
  const historyOf = ({ playerId, reference }: Pick<Reward, 'playerId' | 'reference'>): Reward[] => {
    const key = `${playerId} ${reference}`;
    const history = histories.get(key) ?? [];
    histories.set(key, history);
    return history;
  };
  for (const reward of earlier) historyOf(reward).push(reward);

  return wagers.flatMap((wager): Reward[] => {
    const { reference, playerId, revision, isReversal } = wager;
    const history = historyOf(wager);
    const given = history.find((reward) => reward.revision === revision && !reward.isReversal);
    if (isReversal) {
      return given
        ? [{ ...given, isReversal, counted: negate(given.counted), points: negate(given.points) }]
        : [];
    }
    // A new result belongs to the claim of the first one, even if that claim has ended since.
    const claims = claimsOf(playerId);
    const claim =
      claims.find(({ id }) => history.some(({ claimId }) => claimId === id)) ??
      claims.find((each) => wasActiveFor(each, wager));
    // A wager comes a second time when its hedge has changed, and then gives only the difference.
    const points = subtract(pointsOf(wager), given?.points ?? ZERO);
    if (!claim && points === 0n) return [];
    const counted = subtract(claim ? countedStake(claim.terms, wager) : ZERO, given?.counted ?? ZERO);
    const reward = { reference, playerId, revision, isReversal, claimId: claim?.id ?? null, counted, points };
    history.push(reward);
    return [reward];
  });
}
