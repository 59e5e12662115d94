import type { Db } from '@pavilion/database';
import type { RawBuilder } from 'kysely';
import { inOrder } from '../alerts/store';
import { checkBonusHedges } from '../bonuses/hedge-alerts';
import type { Context } from '../context';
import { tradesIn } from '../exchange/fills';
import { addTrades, pairsIn } from '../exchange/pair-markets';
import { checkMoneyPassed } from '../exchange/passed-alerts';
import { checkLinks } from '../links/link-alerts';
import { storeMarksOf } from '../links/marks';
import { checkLargeDeposits } from '../payments/large-deposits';
import { checkLittlePlay } from '../payments/little-play';
import { readApprovals } from './approvals';
import { putBack, readUnread } from './cursor';
import { underScanLock } from './lock';
import { saveProgress } from './progress';
import { dueIn, isBehind, progressUnderLock, type SourceName, SOURCES } from './sources';

/** Small enough that a bet on the embedded database, which has one connection, waits little for a page. */
const ACCOUNTS_PER_PAGE = 50;
const BETS_PER_PAGE = 1000;

type RowOf<Name extends SourceName> =
  (typeof SOURCES)[Name] extends RawBuilder<infer Row> ? Row & { id: number | bigint } : never;

const playersIn = (rows: readonly { playerId: number | null }[]): number[] =>
  inOrder(rows.flatMap(({ playerId }) => playerId ?? []));

/** Reads a page of whatever is new and applies the rules to it, in the transaction that records how far it read. */
async function scanPage(context: Context, db: Db): Promise<boolean> {
  const now = context.clock.now();
  const progress = await progressUnderLock(context, db);
  const cursors = { ...progress.cursors };
  const due = await dueIn(db, progress);
  const full = new Set<string>();

  async function read<Name extends SourceName>(
    name: Name,
    limit = ACCOUNTS_PER_PAGE,
  ): Promise<RowOf<Name>[]> {
    if (!due[name]) return [];
    const page = await readUnread(db, SOURCES[name].$castTo<RowOf<Name>>(), cursors[name], { limit, now });
    cursors[name] = page.cursor;
    if (page.isFull) full.add(name);
    return page.rows;
  }

  const withdrawals = await read('withdrawals');
  const changed = [...withdrawals];
  for (const name of ['players', 'identityChecks', 'savedAccounts', 'staffActions'] as const)
    changed.push(...(await read(name)));
  if (await storeMarksOf(context, db, playersIn(changed))) due.marks = true;
  const linked = await checkLinks(context, db, playersIn(await read('marks', ACCOUNTS_PER_PAGE * 4)));

  const fills = await read('fills', BETS_PER_PAGE);
  const { trades, bettorIds, unfinishedIds } = await tradesIn(db, fills);
  // A page can end in the middle of a cross-match.
  if (full.has('fills') && unfinishedIds.length < fills.length)
    cursors.fills = putBack(cursors.fills, unfinishedIds, now);
  const wagers = await read('wagers', BETS_PER_PAGE);
  const settled = wagers.filter(({ product }) => product === 'exchange');
  const settledIds = await context
    .others()
    .betting.stakes.marketIdsOf(db, [...new Set(settled.map(({ reference }) => reference))]);
  const pairs = [
    ...linked,
    ...(await addTrades(context, db, trades)),
    ...(await pairsIn(db, settledIds, playersIn(settled))),
  ];
  await checkMoneyPassed(context, db, pairs);
  await checkBonusHedges(context, db, inOrder([...linked.flat(), ...bettorIds, ...playersIn(wagers)]));

  await checkLittlePlay(context, db, playersIn(withdrawals));
  const approved = await readApprovals(db, progress.approvals, now);
  await checkLargeDeposits(context, db, approved.rows);

  await saveProgress(db, 'changes', { ...progress, cursors, approvals: approved.approvals });
  return approved.isFull || full.size > 0;
}

/** Says whether more is waiting. Under steady play a short page is the last, since an empty one would never come. */
export const scanOnce = async (context: Context): Promise<boolean> =>
  (await isBehind(context)) && underScanLock(context, ({ db }) => scanPage(context, db));
