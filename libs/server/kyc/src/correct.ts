import { DETAILS_CORRECTED } from '@pavilion/contract/accounts';
import { KYC_CORRECTED_FIELDS } from '@pavilion/contract/kyc';
import { requireUnchanged } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import { dayOf, readValues } from './form';
import { personMarksOf } from './records';
import { asOf, requestsIn, sealValues, unsealValues, updateRequest } from './requests';
import { indexWords } from './search';
import { type RequestRow, tablesOf } from './tables';

type Values = Record<string, string>;

/** Changes what an approved check says, by the form's own rules. Its documents stay, and so does what it said before. */
export function correctIdentity(
  { ledger, vault, clock, notifier, exclusions }: Context,
  { id, player_id: playerId }: RequestRow,
  { identity, seen, by }: { identity: Values; seen?: Values; by: string },
): Promise<void> {
  return ledger.once({ playerId, idempotency: null }, async (tx) => {
    const row = await requestsIn(tx.db)
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));
    const { status } = asOf(clock.date(), row);
    if (status !== 'approved') throw new AppError('KYC_WRONG_STATUS', { status });
    const before = unsealValues(vault, playerId, row.sealed_values);
    requireUnchanged(
      seen,
      Object.fromEntries(KYC_CORRECTED_FIELDS.map((name) => [name, before[name] ?? ''])),
    );
    const after = readValues({ ...before, ...identity }, dayOf(clock.date()));
    const fields = KYC_CORRECTED_FIELDS.filter((name) => after[name] !== before[name]);
    if (fields.length === 0) return;

    await updateRequest(tx.db, id, { sealed_values: sealValues(vault, playerId, after) });
    await indexWords(vault, tx.db, id, after);
    const correction = { fields, sealed_before: row.sealed_values, corrected_by: by, at: clock.date() };
    await tablesOf(tx.db)
      .insertInto('kyc_corrections')
      .values({ player_id: playerId, request_id: id, ...correction })
      .execute();
    await exclusions().bindByMarks(tx, playerId, personMarksOf(vault, after));
    await notifier.notify(tx, [{ playerId, ...DETAILS_CORRECTED }]);
  });
}
