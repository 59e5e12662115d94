import { DEFAULT_CEILING } from '@pavilion/contract';
import type { PaymentRecord } from '@pavilion/contract/cashier';
import { requireBrand, type StaffSession } from '@pavilion/http';
import { type Amount, amount, wholeUnits, ZERO } from '@pavilion/money';
import { creditFor, exactFromAmount } from '@pavilion/money/payments';
import { AppError } from '@pavilion/runtime';
import type { CashierContext } from '../context';
import { readAmount } from '../read-input';
import { type RequestRow, tablesOf } from '../tables';
import { standingRefusal } from './admission';
import { creditsUnder, referenceOfNth } from './credits';
import { closeRequest, findRequest, type Locked, openRequest, withWalletOf } from './lifecycle';
import { creditedUnder } from './lists';

const refuse = (cause: string): AppError => new AppError('CREDIT_REFUSED', { cause });

/** Paying more than was announced, or paying after a cancellation, must be no way round a limit or an exclusion. */
async function admitExtra(
  context: CashierContext,
  { tx, wallets }: Locked,
  row: RequestRow,
  credit: Amount,
): Promise<void> {
  const extra = amount(credit - (row.status === 'pending' ? row.amount : ZERO));
  if (extra <= 0n) return;
  if (extra > wholeUnits(DEFAULT_CEILING))
    throw refuse('That is far more than was announced. Check the figure.');
  const wallet = wallets.get(row.player_id);
  const refusal = standingRefusal(await context.guard(tx, [wallet]), wallet, { ...row, amount: extra });
  if (refusal)
    throw refuse(`The player may not deposit this now, so send it back. The refusal is: ${refusal.message}`);
}

/** Credits the sum that came under one of our references, at its deposit's rate. Each payment is credited once. */
export async function creditWhatArrived(
  context: CashierContext,
  staff: StaffSession,
  id: number,
  { amount: given, nth }: { amount: number; nth: number },
): Promise<Pick<PaymentRecord, 'id' | 'status'>> {
  const { brand_id, player_id, own_method } = await findRequest(context.platform.database.db, 'deposit', id);
  requireBrand(staff, brand_id, player_id);
  if (!own_method) throw refuse("Only a deposit by one of the brand's own methods can be credited this way.");
  const arrived = readAmount(given);

  return withWalletOf(context, player_id, async (locked) => {
    const { db } = locked.tx;
    const row = await findRequest(db, 'deposit', id);
    const { kind, gateway, gateway_currency, rate } = row;
    const reference = referenceOfNth(row.reference, nth);
    const credited = await creditedUnder(db, player_id, reference);
    if (credited)
      throw refuse(
        `${nth > 1 ? `Payment ${nth} under this` : 'This'} reference is already credited, as deposit #${credited.id}.`,
      );
    if (nth > 1 + ((await creditsUnder(db, [row])).get(id)?.length ?? 0))
      throw refuse('Credit the earlier payments under this reference first.');
    const sums = {
      amount: creditFor(exactFromAmount(arrived), rate),
      gateway_amount: arrived,
      announced_amount: nth > 1 || arrived === row.gateway_amount ? null : row.gateway_amount,
    };
    if (sums.amount === 0n) throw refuse("At this deposit's rate that is worth less than 0.01.");
    await admitExtra(context, locked, row, sums.amount);

    // A request ends only once, so money that arrives after its end is credited as a new one.
    const again = {
      kind,
      gateway,
      gateway_currency,
      gateway_amount_exact: null,
      rate,
      reference,
      own_method,
    };
    const open =
      row.status === 'pending'
        ? await tablesOf(db)
            .updateTable('payment_requests')
            .set(sums)
            .where('id', '=', id)
            .returning('id')
            .executeTakeFirstOrThrow()
        : await openRequest(context, locked, player_id, { ...again, ...sums });
    await closeRequest(context, locked, open.id, { status: 'approved', by: staff.username });
    return { id: open.id, status: 'approved' };
  });
}
