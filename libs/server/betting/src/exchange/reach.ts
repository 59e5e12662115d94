import type { Pool } from '@pavilion/push';
import { type Command, isFromPlayer, marketIdsOf } from './commands';
import { ownersInTheWay, type Taker } from './in-the-way';
import type { MarketDraft } from './market-draft';
import { HOUSE, unmatchedOf } from './order';
import { runnerIndexOf } from './place';
import { dueIn } from './release';
import { newlyRemoved } from './steer';

export type Reach = ReadonlyMap<MarketDraft, ReadonlySet<number>>;

const takerOf = (
  { playerId, side, price, stake }: Omit<Taker, 'runnerIndex'>,
  runnerIndex: number,
  pool: Pool,
): Taker & { pool: Pool } => ({ playerId, side, price, stake, runnerIndex, pool });

export function playersIn(draft: MarketDraft, commands: readonly Command[], now: number): Set<number> {
  const { row, live } = draft;
  const actors = new Set<number>();
  const takers: (Taker & { pool: Pool })[] = [];
  let isEveryone = false;

  for (const command of commands) {
    if (isFromPlayer(command)) actors.add(command.playerId);
    if (command.kind === 'place')
      takers.push(takerOf(command, runnerIndexOf(row, command.selectionId), command.pool));
    // A cash out's orders depend on a position that is not yet loaded.
    if (command.kind === 'cash_out') isEveryone = true;
    if (command.kind === 'change') {
      const order = live.get(command.betId);
      if (!order) continue;
      const { price = order.price, stake = unmatchedOf(order) } = command;
      takers.push({ ...order, price, stake });
    }
    if (command.kind === 'steer') {
      for (const wanted of command.markets.filter(({ marketId }) => marketId === row.id)) {
        isEveryone ||= (command.inPlay && !row.inPlay) || newlyRemoved(row, wanted).length > 0;
        for (const quote of wanted.quotes ?? []) takers.push({ ...quote, playerId: HOUSE });
      }
    }
  }
  const releases = commands.filter((command) => command.kind === 'release');
  const isPartial = releases.every(({ onlyIds }) => onlyIds);
  const onlyIds = isPartial ? releases.flatMap((command) => command.onlyIds ?? []) : undefined;
  for (const due of releases.length > 0 ? dueIn(draft, { onlyIds }, now) : []) {
    actors.add(due.playerId);
    if ('percent' in due) isEveryone = true;
    else takers.push(due);
  }
  if (isEveryone) for (const { playerId } of live.all()) actors.add(playerId);

  const reached = new Set(actors);
  const inBook = row.kind === 'match_odds' ? takers.filter(({ runnerIndex }) => runnerIndex !== -1) : [];
  for (const pool of new Set(inBook.map((taker) => taker.pool))) {
    const inPool = inBook.filter((taker) => taker.pool === pool);
    for (const playerId of ownersInTheWay(draft, pool, inPool, actors)) reached.add(playerId);
  }
  reached.delete(HOUSE);
  return reached;
}

/**
 * For each market, every player whose position there a batch may move, so that all wallets can be locked at once:
 * those who act, and the owners of the resting orders that it can reach. It may name too many, never too few.
 */
export function reachOf(
  commands: readonly Command[],
  drafts: ReadonlyMap<number, MarketDraft>,
  now: number,
): Reach {
  const commandsFor = new Map<number, Command[]>([...drafts.keys()].map((id) => [id, []]));
  for (const command of commands) for (const id of marketIdsOf(command)) commandsFor.get(id)?.push(command);
  return new Map([...drafts].map(([id, draft]) => [draft, playersIn(draft, commandsFor.get(id) ?? [], now)]));
}
