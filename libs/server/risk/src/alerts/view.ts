import type { Alert, AlertRecord } from '@pavilion/contract/risk';
import type { Db } from '@pavilion/database';
import type { Alerts, OpenAlert } from '@pavilion/ports';
import type { Context } from '../context';
import { type AlertRow, tablesOf } from '../tables';
import { moneyOf, withNames } from './finding';
import { findingOfRise } from './rises';
import { isAboutAny } from './store';

/** An alert as someone sees it who covers those brands. */
type View = (row: AlertRow, covers: (brandId: string) => boolean) => Alert;

export async function viewOf({ players, brands }: Context, db: Db, rows: readonly AlertRow[]): Promise<View> {
  const known = await players.byIds(
    db,
    rows.flatMap((row) => row.player_ids),
  );
  return (row, covers) => {
    const shown = row.player_ids
      .flatMap((id) => known.get(id) ?? [])
      .filter(({ brandId }) => covers(brandId));
    const nameOf = (id: number): string | undefined => shown.find((player) => player.id === id)?.username;
    const isShown = (id?: number): boolean => id === undefined || nameOf(id) !== undefined;
    const linked = new Set<string>();
    const isFirstSight = ({ kind, id }: AlertRecord): boolean =>
      linked.size < linked.add(`${kind} ${id}`).size;
    const rises = shown.flatMap(({ id, brandId }) =>
      row.rises.map((rise) => findingOfRise(id, rise, moneyOf(brands, brandId))),
    );
    const findings = [...row.findings, ...rises]
      .filter(({ playerIds }) => playerIds.some(isShown))
      .map(({ text, records }) => ({
        text: withNames(text, nameOf),
        records: records.filter(({ playerId }) => isShown(playerId)).filter(isFirstSight),
      }));
    return {
      id: row.id,
      kind: row.kind,
      playerIds: shown.map(({ id }) => id),
      players: shown.map(({ id, username, brandId }) => ({
        id,
        username,
        brandId,
        isHeld: row.held_ids.includes(id),
      })),
      hiddenPlayers: row.player_ids.length - shown.length,
      evidence: findings.map(({ text }) => text).join(' '),
      findings,
      rises: row.rises,
      revision: row.revision,
      openedAt: row.opened_at.toISOString(),
      review: row.reviewed_at && {
        outcome: row.outcome,
        note: row.note ?? '',
        by: row.reviewed_by ?? '',
        at: row.reviewed_at.toISOString(),
      },
    };
  };
}

export const createOpenAmong =
  (context: Context): Alerts['openAmong'] =>
  async (db, playerIds) => {
    const open = new Map<number, OpenAlert[]>();
    const rows = await tablesOf(db)
      .selectFrom('alerts')
      .selectAll()
      .where(isAboutAny(playerIds))
      .where('reviewed_at', 'is', null)
      .orderBy('id')
      .execute();
    if (rows.length === 0) return open;
    const view = await viewOf(context, db, rows);
    for (const { id, brandId } of (await context.players.byIds(db, playerIds)).values()) {
      const own = rows
        .filter((row) => row.player_ids.includes(id))
        .map((row) => ({
          id: row.id,
          kind: row.kind,
          evidence: view(row, (each) => each === brandId).evidence,
          holdsPayouts: row.held_ids.includes(id),
        }));
      if (own.length > 0) open.set(id, own);
    }
    return open;
  };
