import { isDeepStrictEqual } from 'node:util';
import type { AlertKind } from '@pavilion/contract/risk';
import type { Db } from '@pavilion/database';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { type AlertRow, tablesOf } from '../tables';
import type { Finding } from './finding';

/** A rule remembers what was reviewed in this many of its players' latest alerts. */
const REMEMBERED_ALERTS = 200;

export interface Evidence {
  readonly findings: readonly Finding[];
  readonly heldIds: readonly number[];
}

export const inOrder = (ids: Iterable<number>): number[] => [...new Set(ids)].sort((a, b) => a - b);

export const isAboutAny = (playerIds: readonly number[]): RawBuilder<boolean> =>
  sql`player_ids && ${playerIds}::int[]`;

export const isOpen = (alert: AlertRow): boolean => alert.reviewed_at === null;

/** Newest first: those about all of these players. */
export const alertsAbout = (db: Db, kind: AlertKind, playerIds: readonly number[]): Promise<AlertRow[]> =>
  tablesOf(db)
    .selectFrom('alerts')
    .selectAll()
    .where('kind', '=', kind)
    .where(sql<boolean>`player_ids @> ${playerIds}::int[]`)
    // Not by the column itself, which would tempt the planner to walk every alert.
    .orderBy(sql`id + 0`, 'desc')
    .limit(REMEMBERED_ALERTS)
    .execute();

/** Gives the open alert this evidence, or opens one. Call it under the scan's lock, which a review takes too. */
export async function raise(
  { players, clock }: Context,
  db: Db,
  kind: AlertKind,
  open: AlertRow | undefined,
  { findings, heldIds }: Evidence,
): Promise<void> {
  const playerIds = inOrder(findings.flatMap((finding) => finding.playerIds));
  const held = inOrder([...heldIds, ...(open?.held_ids ?? [])]);
  const stored = JSON.stringify(findings);
  if (open && isDeepStrictEqual([open.findings, open.held_ids], [JSON.parse(stored), held])) return;
  const brandIds = [
    ...new Set([...(await players.byIds(db, playerIds)).values()].map(({ brandId }) => brandId)),
  ];
  const row = { player_ids: playerIds, held_ids: held, brand_ids: brandIds, findings: stored };
  const tables = tablesOf(db);
  if (open)
    await tables
      .updateTable('alerts')
      .set({ ...row, revision: open.revision + 1 })
      .where('id', '=', open.id)
      .execute();
  else
    await tables
      .insertInto('alerts')
      .values({ ...row, kind, opened_at: clock.date() })
      .execute();
}
