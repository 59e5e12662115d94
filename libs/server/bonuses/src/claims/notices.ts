import { type Amount, amountToNumber, negate, subtract } from '@pavilion/money';
import type { Notice } from '@pavilion/ports';
import { type Claim, lockedOf } from './claim';

const NOTICES = {
  BONUS_PART_RELEASED: ['success', 'Bonus part released', 'has moved to your cash.'],
  BONUS_COMPLETED: ['success', 'Bonus completed', 'has moved to your cash, and nothing is locked any more.'],
  BONUS_TAKEN_BACK: [
    'warning',
    'Bonus part taken back',
    'has left your cash, because a bet that released it no longer counts.',
  ],
  BONUS_EXPIRED: ['info', 'Bonus expired', 'that was still locked has been removed. Your cash is untouched.'],
  BONUS_STOPPED: [
    'info',
    'Bonus stopped',
    'that was still locked has been removed for your break. Your cash is untouched.',
  ],
} as const;

function notice({ playerId }: Claim, code: keyof typeof NOTICES, sum: Amount): Notice {
  const [status, title, words] = NOTICES[code];
  const amount = amountToNumber(sum);
  return { playerId, code, status, title, message: `${amount.toFixed(2)} ${words}`, params: { amount } };
}

export function noticesOfChange(before: Claim, after: Claim): Notice[] {
  const paid = subtract(after.released, before.released);
  const removed = subtract(after.amount, after.released);
  const hasEnded = lockedOf(before) > 0n;
  const notices: Notice[] = [];
  const release = after.status === 'completed' ? 'BONUS_COMPLETED' : 'BONUS_PART_RELEASED';
  if (paid > 0n) notices.push(notice(after, release, paid));
  if (paid < 0n) notices.push(notice(after, 'BONUS_TAKEN_BACK', negate(paid)));
  if (hasEnded && after.status === 'expired') notices.push(notice(after, 'BONUS_EXPIRED', removed));
  if (hasEnded && after.status === 'stopped') notices.push(notice(after, 'BONUS_STOPPED', removed));
  return notices;
}
