import type { StaffSession } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError, UsageError } from '@pavilion/runtime';
import { tablesOf } from '../tables';

const MAX_VALUE_CHARACTERS = 500;
const MAX_DETAILS_CHARACTERS = 4000;
/** A `reply` is kept in its thread, and must go when that does. An `identity` is stored only sealed. */
const SECRET_FIELD = /password|secret|token|(api|private)_?key|^(reply|identity)$/i;
const CARD_LIKE = /\b(?:\d[ -]?){9,15}(\d{4})\b/g;

export interface StaffAction {
  readonly username: string;
  readonly action: string;
  readonly target: string;
  readonly address?: string;
  /** The request's body or query. */
  readonly sent?: unknown;
  /** Read once the action has ended. */
  readonly subject?: StaffSession['subject'];
}

/** Only an erasure takes anything out of the log, so whatever looks like a card's number never goes in. */
const fitForLog = (text: string, maxLength = MAX_VALUE_CHARACTERS): string =>
  text.slice(0, maxLength).replace(CARD_LIKE, '…$1').replaceAll('\0', '') +
  (text.length > maxLength ? '…' : '');

function describe(sent: unknown): { details: string | null; reason: string | null } {
  const { reason, ...rest } = (sent ?? {}) as Record<string, unknown>;
  const details = JSON.stringify({ ...rest, seen: undefined }, (name, value: unknown) => {
    if (SECRET_FIELD.test(name)) return '(hidden)';
    return typeof value === 'string' || typeof value === 'bigint' ? fitForLog(String(value)) : value;
  });
  return {
    details: details === '{}' ? null : fitForLog(details, MAX_DETAILS_CHARACTERS),
    reason: typeof reason === 'string' && reason !== '' ? fitForLog(reason) : null,
  };
}

/** Writes the entry, runs the action, and adds how it ended. An action whose entry cannot be written does not run. */
export async function logged<Result>(
  { database, clock, log }: Pick<Platform, 'database' | 'clock' | 'log'>,
  { username, action, target, address, sent, subject }: StaffAction,
  run: () => Promise<Result>,
): Promise<Result> {
  const db = tablesOf(database.db);
  const { id } = await db
    .insertInto('staff_log')
    .values({ at: clock.date(), username, action, target: fitForLog(target), address, ...describe(sent) })
    .returning('id')
    .executeTakeFirstOrThrow();

  let outcome = 'done';
  try {
    return await run();
  } catch (error) {
    outcome =
      error instanceof UsageError ? 'INVALID_REQUEST' : error instanceof AppError ? error.code : 'INTERNAL';
    throw error;
  } finally {
    // The action has happened, and its caller must hear so even if this fails.
    await db
      .insertInto('staff_log_outcomes')
      .values({ id, outcome, brand_id: subject?.brandId, player_id: subject?.playerId })
      .execute()
      .catch((error: unknown) =>
        log.error({ err: error, entryId: id, outcome }, 'a staff log outcome was lost'),
      );
  }
}
