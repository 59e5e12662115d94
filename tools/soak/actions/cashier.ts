import { randomUUID } from 'node:crypto';
import type { PaymentRecord } from '@pavilion/contract/cashier';
import { formCall, jsonCall } from '@pavilion/stack';
import { cents, type Payment } from '../model';
import { DOCUMENT, type Player, type World } from '../world';
import { type Action, note, withKey } from './action';

const PATHS = {
  deposits: { queue: '/admin/deposits', cancel: '/deposit/cancel' },
  withdrawals: { queue: '/admin/withdrawals', cancel: '/withdrawRequest/cancel' },
};

/** Staff decide, sometimes while the player cancels. Only one of them may succeed. */
async function decide(
  world: World,
  player: Player,
  kind: keyof typeof PATHS,
  id: number,
  amountCents: number,
): Promise<void> {
  const paths = PATHS[kind];
  const payment = note<Payment>(world, player.journal[kind], id, { amountCents, status: 'pending' });
  const isApproved = !player.chance.oneIn(5);
  const verdict = isApproved ? 'approve' : 'decline';
  const decision = jsonCall(`${paths.queue}/${id}/${verdict}`, { reason: 'Not received' }, world.staff);
  const [decided, cancelled] = await Promise.all([
    world.caller.untilAnswered<Pick<PaymentRecord, 'status'>>(decision, true),
    player.chance.oneIn(4) ? world.caller.keyed(jsonCall(paths.cancel, { id }, withKey(player))) : null,
  ]);
  const waits =
    ['WITHDRAWAL_HELD', 'SECOND_PERSON_NEEDED'].includes(decided.code ?? '') ||
    decided.data?.status === 'pending';
  if (cancelled?.status === 200) payment.status = 'cancelled';
  // A withdrawal waits while its player is in debt or has an open alert, or for a second person.
  else if (!waits) payment.status = isApproved ? 'approved' : 'declined';
  if (cancelled?.status === 200 && decided.status === 200 && !waits)
    world.problems.push(`Request ${id} was both decided and cancelled.`);
}

export const deposit: Action = async (world, player) => {
  const fields = {
    gateway: 'm_binance_tron',
    amount: String(20 + player.chance.below(200)),
    utr: (randomUUID() + randomUUID()).replaceAll('-', ''),
    image: DOCUMENT,
  };
  const { status, data } = await world.caller.keyed<PaymentRecord>(
    await formCall('/deposit/create', fields, withKey(player)),
  );
  if (status !== 200) return 0;
  await decide(world, player, 'deposits', data.id, cents(data.amount));
  return 2;
};

export const withdraw: Action = async (world, player) => {
  const amountCents = 10_000 + player.chance.below(10_000);
  const fields = {
    gateway: 'm_paytm',
    amount: amountCents / 100,
    accountName: 'Sample Player',
    upiId: 'sample@upi',
  };
  const { status, data } = await world.caller.keyed<PaymentRecord>(
    jsonCall('/withdrawRequest/dynamic', fields, withKey(player)),
  );
  if (status !== 200) return 0;
  await decide(world, player, 'withdrawals', data.id, amountCents);
  return 2;
};
