import type { Upload } from '@pavilion/contract';
import { AppError } from '@pavilion/runtime';
import { sha256 } from '@pavilion/vault';
import { sql } from 'kysely';
import type { Context } from '../context';
import { after, type Cursor, readUnread } from '../scan/cursor';
import { readProgress, saveProgress } from '../scan/progress';
import { type Detail, keyCheckOf, storeMarks } from './marks';

/** Each has up to three files to unseal. */
const CHECKS_PER_RUN = 20;

export interface IdentityCheck {
  readonly id: number;
  readonly playerId: number;
  readonly brandId: string;
  readonly files: Record<string, Upload>;
}

export const IDENTITY_CHECKS = sql<IdentityCheck>`select id, player_id as "playerId", brand_id as "brandId", files from kyc_requests`;

/** By field. A file that was removed, or sealed under a lost key, is left out. Not for use inside a transaction. */
export async function fileDetailsOf(
  { uploads }: Context,
  { id, playerId, files }: IdentityCheck,
): Promise<Map<string, Detail>> {
  const details = new Map<string, Detail>();
  for (const [field, upload] of Object.entries(files)) {
    try {
      const { body } = await uploads.read(upload.id, () => true);
      details.set(field, { playerId, sign: 'file', value: sha256(body as Buffer), sourceId: id });
    } catch (error) {
      if (!(error instanceof AppError && (error.code === 'FILE_REMOVED' || error.code === 'NOT_FOUND')))
        throw error;
    }
  }
  return details;
}

/** It is slow and raises no alert, so it keeps apart from the scan, and no payout waits for it. Repeating it does no harm. */
export async function markNewFiles(context: Context): Promise<void> {
  const {
    database: { db },
    clock,
  } = context;
  const keyCheck = keyCheckOf(context);
  const progress = await readProgress<{ keyCheck: string; cursor: Cursor }>(db, 'files');
  const from = progress?.keyCheck === keyCheck ? progress.cursor : after(0);
  const { rows, cursor } = await readUnread(db, IDENTITY_CHECKS, from, {
    limit: CHECKS_PER_RUN,
    now: clock.now(),
  });
  if (rows.length === 0) return;
  for (const check of rows)
    await storeMarks(context, db, [...(await fileDetailsOf(context, check)).values()]);
  await saveProgress(db, 'files', { keyCheck, cursor });
}
