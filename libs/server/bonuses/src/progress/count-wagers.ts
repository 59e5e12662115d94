import { anyOf, type Transaction } from '@pavilion/database';
import { netOfHedges } from '@pavilion/hedges';
import type { WagerRecord } from '@pavilion/ledger';
import { add, type Amount, ZERO } from '@pavilion/money';
import { advance, type Claim, claimsOf } from '../claims/claim';
import { type ClaimChange, saveChanges } from '../claims/save-changes';
import type { BonusContext } from '../context';
import { addPoints } from '../loyalty/points';
import { pointsFor, readRates } from '../loyalty/rates';
import { earlierRewards, type Reward, rewardsFor, storeRewards } from './rewards';

export const CONSUMER = 'bonuses';

function totalsBy<Key>(
  rewards: readonly Reward[],
  keyOf: (reward: Reward) => Key,
  field: 'counted' | 'points',
): Map<Key, Amount> {
  const totals = new Map<Key, Amount>();
  for (const reward of rewards)
    totals.set(keyOf(reward), add(totals.get(keyOf(reward)) ?? ZERO, reward[field]));
  return totals;
}

/** Of one player's claims, newest first, so that the active one has its turn before an older one asks to reopen. */
function changesOf(
  claims: readonly Claim[],
  counted: ReadonlyMap<number | null, Amount>,
  now: Date,
  isOnBreak: boolean,
): ClaimChange[] {
  const active = new Set(claims.filter(({ status }) => status === 'active').map(({ id }) => id));
  return claims.flatMap((before) => {
    const change = counted.get(before.id) ?? ZERO;
    if (change === 0n) return [];
    active.delete(before.id);
    const staked = { ...before, counted: add(before.counted, change) };
    const after = advance(staked, { now, isOnBreak, hasOtherActive: active.size > 0 });
    if (after.status === 'active') active.add(before.id);
    return [{ before, after }];
  });
}

/** Turns a page of settled wagers into rollover, released parts and points. */
export async function countWagers(
  context: BonusContext,
  tx: Transaction,
  page: readonly WagerRecord[],
): Promise<void> {
  const { platform, ledger, brands, others } = context;
  const players = await context.players.byIds(tx.db, [...new Set(page.map(({ playerId }) => playerId))]);
  const members = new Set([...players.values()].filter(({ isDemo }) => !isDemo).map(({ id }) => id));
  const theirs = page.filter(({ playerId }) => members.has(playerId));
  const wagers = await netOfHedges(tx.db, others(), CONSUMER, theirs);
  if (wagers.length === 0) return;
  const playerIds = [...members];
  const ratesOf = await readRates(tx.db, brands);
  const earlier = await earlierRewards(tx.db, wagers);
  const since = new Date(Math.min(...wagers.map(({ settledAt }) => settledAt.getTime())));

  await ledger.withWallets(tx, { playerIds }, async (wallets) => {
    const onBreak = await others().protection.restrictions.among(tx.db, playerIds);
    const rewarded = anyOf(earlier.flatMap(({ claimId }) => claimId ?? []));
    const claims = await claimsOf(tx.db, playerIds)
      .where((eb) => eb('ended_at', 'is', null).or('ended_at', '>', since).or('id', '=', rewarded))
      .orderBy('id', 'desc')
      .execute();
    const byPlayer = new Map(playerIds.map((playerId): [number, Claim[]] => [playerId, []]));
    for (const claim of claims) byPlayer.get(claim.playerId)?.push(claim);

    const rewards = rewardsFor(wagers, {
      earlier,
      claimsOf: (playerId) => byPlayer.get(playerId) ?? [],
      pointsOf: (wager) => pointsFor(wager, ratesOf(wager.brandId)),
    });
    await storeRewards(tx.db, rewards);
    const counted = totalsBy(rewards, ({ claimId }) => claimId, 'counted');
    const now = platform.clock.date();
    const changes = [...byPlayer].flatMap(([id, own]) => changesOf(own, counted, now, onBreak.has(id)));
    await saveChanges(context, tx, wallets, changes);
    const points = totalsBy(rewards, ({ playerId }) => playerId, 'points');
    await addPoints(tx.db, wallets, points);
  });
}
