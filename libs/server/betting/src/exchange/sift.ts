import type { Db } from '@pavilion/database';
import { readMarkets, withIds } from '../markets/market-store';
import { lockMatches } from '../markets/match-writes';
import type { Batch } from './batch';
import { type Command, isFromPlayer, marketIdsOf, type ReleaseCommand, type SteerCommand } from './commands';
import { playersIn, type Reach } from './reach';
import { dueIn } from './release';

/** Each is tried against all those before it, so the work grows with the square. The rest wait for the next try. */
const MAX_RELEASED_SINGLY = 256;

/** What of one command runs in this batch, and what has to wait for a lock. */
export interface Share {
  readonly now?: Command;
  readonly later?: Command;
}

interface Obstacles {
  /** Markets in which everything waits. Sifting adds those in which a feed's or a trader's change has to. */
  readonly marketIds: Set<number>;
  readonly gameIds: ReadonlySet<number>;
}

/** After markets were locked without waiting: notes those that were passed over, and locks the steered matches likewise. */
export async function findObstacles(
  db: Db,
  commands: readonly Command[],
  drafts: Batch['drafts'],
  marketIds: Set<number>,
): Promise<Obstacles> {
  const missing = commands.flatMap(marketIdsOf).filter((id) => !drafts.has(id));
  const steered = commands.flatMap((command) => (command.kind === 'steer' ? command.gameId : []));
  const [passedOver, free] = await Promise.all([
    readMarkets(db, withIds(missing)),
    lockMatches(db, steered, { skipsLocked: true }),
  ]);
  for (const { id } of passedOver) marketIds.add(id);
  return { marketIds, gameIds: new Set(steered.filter((gameId) => !free.includes(gameId))) };
}

/** Parts the commands, in order, into what can run with the locks that the batch has, and what cannot. */
export function sift(
  { drafts, wallets, now }: Batch,
  commands: readonly Command[],
  reach: Reach,
  obstacles: Obstacles,
): Share[] {
  const hasAll = (playerIds: Iterable<number>): boolean => [...playerIds].every((id) => wallets.has(id));
  /** What is accepted so far in each market where some of the commands could need a wallet that the batch lacks. */
  const doubtful = new Map(
    [...reach].filter(([, ids]) => !hasAll(ids)).map(([{ row }]) => [row.id, [] as Command[]]),
  );

  function accept(command: Command): boolean {
    const fitsIn = (marketId: number): boolean => {
      const [draft, earlier] = [drafts.get(marketId), doubtful.get(marketId)];
      if (obstacles.marketIds.has(marketId)) return false;
      return !draft || !earlier || hasAll(playersIn(draft, [...earlier, command], now));
    };
    if ((isFromPlayer(command) && !wallets.has(command.playerId)) || !marketIdsOf(command).every(fitsIn))
      return false;
    for (const marketId of marketIdsOf(command)) doubtful.get(marketId)?.push(command);
    return true;
  }

  function shareOfSteer(command: SteerCommand): Share {
    const isMatchFree = !obstacles.gameIds.has(command.gameId);
    const ready = command.markets.filter(
      (wanted) => isMatchFree && accept({ ...command, markets: [wanted] }),
    );
    const waiting = command.markets.filter((wanted) => !ready.includes(wanted));
    if (isMatchFree && waiting.length === 0) return { now: command };
    // No bet may overtake a suspension or a new price.
    for (const { marketId } of waiting) obstacles.marketIds.add(marketId);
    return {
      now: isMatchFree ? { ...command, markets: ready } : undefined,
      later: { ...command, markets: waiting, isHeartbeat: false, score: undefined },
    };
  }

  /** After a pause a market has a release waiting for every bet. The first does all that can be done. */
  const partlyReleased = new Set<number>();

  function shareOfRelease(command: ReleaseCommand): Share {
    if (partlyReleased.has(command.marketId)) return { later: command };
    if (accept(command)) return { now: command };
    partlyReleased.add(command.marketId);
    const draft = drafts.get(command.marketId);
    const onlyIds = (draft ? dueIn(draft, command, now) : [])
      .flatMap(({ id, playerId }) => (wallets.has(playerId) ? id : []))
      .slice(0, MAX_RELEASED_SINGLY)
      .filter((id) => accept({ ...command, onlyIds: [id] }));
    return { now: { ...command, onlyIds }, later: command };
  }

  return commands.map((command) => {
    if (command.kind === 'steer') return shareOfSteer(command);
    if (command.kind === 'release') return shareOfRelease(command);
    return accept(command) ? { now: command } : { later: command };
  });
}
