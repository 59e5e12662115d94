import { methodTitle, type Payer, type PayoutFileFormat } from '@pavilion/contract/cashier';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { sum } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../../context';
import { SAMPLE_IBAN } from '../../gateways/own-samples';
import { requireFields } from '../../read-input';
import { type RequestRow, tablesOf } from '../../tables';
import { updateRequests } from '../change';
import { requireUnheld, withWalletsOf } from '../holds';
import { requireUnpaid, takenRefusal } from '../refusals';
import { batchKeyOf, formatsFor, lineOf } from './line';
import { withdrawalsAmong } from './views';

interface Order {
  readonly ids: readonly number[];
  readonly format: PayoutFileFormat;
  readonly payer?: Payer;
}

const refuse = (cause: string): AppError => new AppError('INVALID_REQUEST', { cause });

/** With play money the file pays from an account that no bank has. */
function readPayer({ money_mode }: RequestRow, given: Payer | undefined): Payer {
  if (money_mode === 'play') return { name: 'Play money', iban: SAMPLE_IBAN };
  if (!given) throw refuse('a SEPA file needs payer: the name and IBAN of the account that pays');
  const { iban = '', bic } = requireFields({ iban: 'iban', ...(given.bic && { bic: 'bic' }) }, given);
  return { name: given.name, iban, bic };
}

/** Claims exactly these withdrawals, or none, so that the file holds what its maker saw. Gives its id. */
export async function makeFile(
  context: CashierContext,
  staff: StaffSession,
  { ids, format, payer }: Order,
): Promise<number> {
  const { database, clock } = context.platform;
  const seen = await withdrawalsAmong(database.db, ids);
  const [first] = seen;
  for (const { brand_id } of seen) requireBrand(staff, brand_id);
  if (!first || seen.length < new Set(ids).size) throw new AppError('NOT_FOUND');
  if (new Set(seen.map(batchKeyOf)).size > 1)
    throw refuse('the withdrawals of a file must share a brand, a method and a currency');
  const unfit = seen.find((row) => !formatsFor(lineOf(context, row)).includes(format));
  if (unfit)
    throw refuse(`SEPA needs euros, a name and an IBAN in its area, which withdrawal #${unfit.id} lacks`);
  const from = format === 'sepa' ? readPayer(first, payer) : null;

  return withWalletsOf(context, seen, async (locked) => {
    const { db } = locked.tx;
    const rows = await withdrawalsAmong(db, ids);
    for (const row of rows) {
      requireUnpaid(row);
      if (row.payout !== 'waiting') throw takenRefusal(row);
    }
    await requireUnheld(context, locked, rows);
    const { id, made_by, made_at } = await tablesOf(db)
      .insertInto('payout_files')
      .values({
        brand_id: first.brand_id,
        money_mode: first.money_mode,
        method: methodTitle(first.gateway, first.own_method),
        format,
        payer: from,
        request_ids: rows.map((row) => row.id),
        total: sum(rows.map((row) => row.gateway_amount)),
        currency: first.gateway_currency,
        made_by: staff.username,
        made_at: clock.date(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await updateRequests(db, rows, {
      payout: 'filed',
      payout_file_id: id,
      claimed_by: made_by,
      claimed_at: made_at,
    });
    return id;
  });
}
