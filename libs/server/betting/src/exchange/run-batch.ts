import type { Transaction } from '@pavilion/database';
import {
  BatchReplies,
  findReplies,
  insertReplies,
  refusalReply,
  type Reply,
  successReply,
} from '@pavilion/http';
import type { WalletScope } from '@pavilion/ledger';
import type { GuardCheck } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { Lease } from '@pavilion/scheduling';
import type { BettingContext } from '../context';
import { marketReference, type MarketRow } from '../markets/market-row';
import { changeMatch, hearOfMatches, lockMatches } from '../markets/match-writes';
import { addToLogs } from '../results/match-log';
import type { News } from '../news/news';
import { announce } from './announce';
import { ownersIn, withdrawBarred } from './barred';
import { type Batch, updateHolds } from './batch';
import type { BookCache } from './book-cache';
import { requestCashOut } from './cash-out';
import { cancel, cancelAll, change } from './change';
import {
  type Command,
  isFromPlayer,
  isStake,
  marketIdsOf,
  type PlayerCommand,
  type SteerOutcome,
} from './commands';
import { loadHoldsElsewhere, loadPositions, lockDrafts, reserveOrderIds } from './load-batch';
import type { MarketDraft } from './market-draft';
import { place } from './place';
import { type Reach, reachOf } from './reach';
import { release } from './release';
import { rowWrites, saveTrading } from './save-batch';
import { findObstacles, type Share, sift } from './sift';
import { steer, suspendIfSilent } from './steer';

export type Outcome = Reply | SteerOutcome;

export interface BatchResult {
  /** For each command, its outcome or what is left of it to run later. Null if the batch has to be run again. */
  readonly outcomes: (Outcome | { later: Command })[] | null;
  /** When the bet delays that this batch began will end. */
  readonly releases: { marketId: number; dueAt: number }[];
  readonly news: { market: MarketRow; news: readonly News[] }[];
}

const NO_STAKES: GuardCheck = { refusalFor: () => new AppError('FORBIDDEN') };

function carryOut(batch: Batch, command: PlayerCommand): object {
  switch (command.kind) {
    case 'place':
      return place(batch, command);
    case 'change':
      return change(batch, command);
    case 'cash_out':
      return requestCashOut(batch, command);
    case 'cancel':
      return cancel(batch, command);
    case 'cancel_all':
      return cancelAll(batch, command);
  }
}

function decide(batch: Batch, command: PlayerCommand): Reply {
  const result = carryOut(batch, command);
  return result instanceof AppError ? refusalReply(result) : successReply(result);
}

function apply(batch: Batch, replies: BatchReplies, command: Command): Outcome {
  if (isFromPlayer(command)) return replies.once(command.idempotency, () => decide(batch, command));
  if (command.kind === 'steer') steer(batch, command);
  else {
    const draft = batch.drafts.get(command.marketId);
    if (draft && command.kind === 'release') release(batch, draft, command);
    else if (draft) suspendIfSilent(batch, draft);
  }
  return 'done';
}

async function withHeldLeases(
  { platform }: BettingContext,
  tx: Transaction,
  commands: readonly Command[],
): Promise<Command[]> {
  const leaseOf = (command: Command): Lease | null => (command.kind === 'steer' ? command.lease : null);
  const lost = new Set<Lease | null>();
  for (const lease of new Set(commands.map(leaseOf))) {
    if (lease && !(await platform.leases.isHeld(tx, lease))) lost.add(lease);
  }
  return commands.filter((command) => !lost.has(leaseOf(command)));
}

async function saveMatches(
  context: BettingContext,
  tx: Transaction,
  commands: readonly Command[],
): Promise<void> {
  const steers = commands
    .filter((command) => command.kind === 'steer')
    .filter(({ inPlay, isHeartbeat }) => inPlay ?? isHeartbeat);
  if (steers.length === 0) return;
  const heard = steers.filter(({ isHeartbeat }) => isHeartbeat).map(({ gameId }) => gameId);
  const gameIds = steers.map(({ gameId }) => gameId);
  await lockMatches(tx.db, gameIds);
  await hearOfMatches(tx.db, heard, context.platform.clock.date());
  await addToLogs(tx.db, steers);
  for (const { gameId, inPlay, score } of steers) {
    if (inPlay || score)
      await changeMatch(context, tx, { gameId, phase: inPlay ? 'in_play' : undefined, score });
  }
}

/** Whoever asks has their wallet locked even with no market to act in, because that is what makes a repeat wait. */
function walletScopeOf(commands: readonly PlayerCommand[], reach: Reach): WalletScope {
  const holds = [...reach].flatMap(([{ row }, playerIds]) => {
    const reference = marketReference(row.id);
    return [...playerIds].map((playerId) => ({ playerId, reference }));
  });
  return { playerIds: [...new Set([...commands, ...holds].map(({ playerId }) => playerId))], holds };
}

function releasesOf({ row, changedOrders, changedCashOuts }: MarketDraft): BatchResult['releases'] {
  const waiting = [
    ...[...changedOrders].filter(({ state }) => state === 'pending'),
    ...[...changedCashOuts].filter(({ status }) => status === 'pending'),
  ];
  return [...new Set(waiting.map(({ dueAt }) => Number(dueAt)))].map((dueAt) => ({
    marketId: row.id,
    dueAt,
  }));
}

async function save(
  context: BettingContext,
  tx: Transaction,
  { drafts, wallets, now, date }: Batch,
  replies: BatchReplies,
): Promise<Omit<BatchResult, 'outcomes'>> {
  const changed = [...drafts.values()].filter(({ isRowChanged }) => isRowChanged);
  // First, since the rows need the new sequence numbers. The database writes it while the prices are worked out.
  const trading = saveTrading(tx, changed, date);
  // Its failure is heard below, unless another comes first.
  trading.catch(() => undefined);
  const points = changed.flatMap((draft) => announce(context, tx, draft, now));
  const stored = replies.added.length > 0 && insertReplies(replies.added, date);
  await Promise.all([trading, wallets.save([...rowWrites(changed, points), stored])]);
  return {
    releases: changed.flatMap(releasesOf),
    news: changed.map(({ row, news }) => ({ market: row, news })),
  };
}

/**
 * Runs commands in order in one transaction: leases, then markets, then wallets, and only then the guard.
 * Given `heldMarkets`, it waits for no market or wallet, leaves what needs a locked one for later, and adds to that set.
 */
export async function runBatch(
  context: BettingContext,
  cache: BookCache,
  tx: Transaction,
  given: readonly Command[],
  heldMarkets: Set<number> | null,
): Promise<BatchResult> {
  const skipsLocked = heldMarkets !== null;
  const commands = await withHeldLeases(context, tx, given);
  const drafts = await lockDrafts(tx.db, cache, commands, skipsLocked);
  const obstacles = heldMarkets && (await findObstacles(tx.db, commands, drafts, heldMarkets));
  const now = context.platform.clock.now();
  const reach = reachOf(commands, drafts, now);
  const [stakers, owners] = [commands.filter(isStake), ownersIn(reach)];
  const fromPlayers = commands.filter(isFromPlayer);
  const requests = fromPlayers.flatMap(({ idempotency }) => idempotency ?? []);

  const scope = { ...walletScopeOf(fromPlayers, reach), skipsLocked };
  const [wallets, [guard, storedReplies, heldElsewhere, nextOrderId]] = await context.ledger.lockAndRead(
    tx,
    scope,
    () =>
      Promise.all([
        stakers.length + owners.length > 0 ? context.guard(tx, stakers, owners) : NO_STAKES,
        findReplies(tx.db, requests),
        loadHoldsElsewhere(tx.db, drafts, stakers),
        reserveOrderIds(tx.db, commands, drafts),
        loadPositions(tx.db, reach, stakers),
      ]),
  );
  const [{ houseLiabilityCap }, date] = [context, new Date(now)];
  const batch: Batch = { now, date, drafts, wallets, guard, houseLiabilityCap, heldElsewhere, nextOrderId };
  const replies = new BatchReplies(storedReplies);

  const leaving = owners
    .flatMap((id) => (wallets.has(id) ? wallets.get(id) : []))
    .filter((owner) => guard.bars?.(owner));
  if (leaving.length > 0) {
    // Without their orders the commands may reach others, whose wallets are not locked.
    await withdrawBarred(context, tx, batch, reach, leaving);
    return { outcomes: null, ...(await save(context, tx, batch, replies)) };
  }

  const shares: Share[] = obstacles
    ? sift(batch, commands, reach, obstacles)
    : commands.map((now) => ({ now }));
  const outcomes = new Map<Command | undefined, Outcome | { later: Command }>();
  for (const [index, { now: command, later }] of shares.entries()) {
    if (command) {
      outcomes.set(commands[index], apply(batch, replies, command));
      for (const draft of marketIdsOf(command).flatMap((id) => drafts.get(id) ?? []))
        updateHolds(batch, draft);
    }
    if (later) outcomes.set(commands[index], { later });
  }

  const applied = shares.flatMap((share) => share.now ?? []);
  await saveMatches(context, tx, applied);
  return {
    outcomes: given.map((command) => outcomes.get(command) ?? 'lease_lost'),
    ...(await save(context, tx, batch, replies)),
  };
}
