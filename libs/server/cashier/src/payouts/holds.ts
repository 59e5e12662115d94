import { ALERT_TITLES } from '@pavilion/contract/risk';
import { patiently } from '@pavilion/ledger';
import type { OpenAlert } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { standingRefusal } from '../requests/admission';
import { holdForStaff } from '../requests/holds';
import type { Locked } from '../requests/lifecycle';
import type { RequestRow } from '../tables';

export interface Hold {
  /** For staff. */
  readonly cause: string;
  /** Only where the player may be told of it, which is never so of an alert. */
  readonly refusal?: AppError;
}

const LOST_ACCOUNT =
  'Its account was sealed with a key that is lost. Return the money, and have the player ask again.';

function alertHold(alerts: readonly OpenAlert[] = []): Hold | undefined {
  const names = alerts.flatMap(({ id, kind, holdsPayouts }) =>
    holdsPayouts ? `#${id} (${ALERT_TITLES[kind]})` : [],
  );
  if (names.length === 0) return undefined;
  const [which, them] = names.length === 1 ? ['an open alert', 'it'] : ['open alerts', 'them'];
  return {
    cause: `The player has ${which}: ${names.join(', ')}. Compliance or an admin must first review ${them} under Alerts.`,
  };
}

/** What stands against approving or paying each withdrawal now, by its id. Their players' wallets must be locked. */
export async function holdsOn(
  { guard, others, platform }: CashierContext,
  { tx, wallets }: Locked,
  rows: readonly RequestRow[],
): Promise<Map<number, Hold>> {
  const holds = new Map<number, Hold>();
  if (rows.length === 0) return holds;
  const playerIds = [...new Set(rows.map((row) => row.player_id))];
  const check = await guard(
    tx,
    playerIds.map((id) => wallets.get(id)),
  );
  const alerts = await others().risk.alerts.openAmong(tx.db, playerIds);
  for (const row of rows) {
    const refusal = standingRefusal(check, wallets.get(row.player_id), row);
    const alerted = alertHold(alerts.get(row.player_id));
    const isLost = row.claimed_by === null && row.sealed_details && platform.vault.isLost(row.sealed_details);
    const cause = [refusal && holdForStaff(refusal), alerted?.cause, isLost && LOST_ACCOUNT]
      .filter(Boolean)
      .join(' ');
    if (cause) holds.set(row.id, { cause, ...(refusal && { refusal }) });
  }
  return holds;
}

export async function requireUnheld(
  context: CashierContext,
  locked: Locked,
  rows: readonly RequestRow[],
): Promise<void> {
  const [held] = await holdsOn(context, locked, rows);
  if (held) throw new AppError('PAYOUT_HELD', { id: held[0], cause: held[1].cause });
}

/** A transaction with these requests' wallets locked. Alerts that are due are raised first, so that none is missed. */
export async function withWalletsOf<Result>(
  { platform, ledger, others }: CashierContext,
  rows: readonly RequestRow[],
  work: (locked: Locked) => Promise<Result>,
): Promise<Result> {
  await others().risk.alerts.catchUp();
  const playerIds = [...new Set(rows.map((row) => row.player_id))];
  return patiently(platform.database, (tx) =>
    ledger.withWallets(tx, { playerIds }, (wallets) => work({ tx, wallets })),
  );
}

/** So that staff see a hold before they try. */
export const holdsNowOn = async (
  context: CashierContext,
  rows: readonly RequestRow[],
): Promise<Map<number, Hold>> =>
  rows.length === 0 ? new Map() : withWalletsOf(context, rows, (locked) => holdsOn(context, locked, rows));
