import { BONUS_LIMITS, type BonusAudience, type BonusTerms, type BonusType } from '@pavilion/contract/bonus';
import { formatNumber } from '../../kit';

export const TYPE_HINTS: Record<BonusType, string> = {
  welcome: 'On the first deposit, or with no deposit.',
  reload: 'On a deposit after the first.',
  code: 'Not listed: a player must know its code.',
  cashback: 'On the net loss of the last period; on the exchange, on commission paid.',
};

export const AUDIENCES: Record<BonusAudience, string> = {
  everyone: 'Every registered player',
  new: `Registered in the last ${BONUS_LIMITS.recentDays} days`,
  verified: 'Verified players',
  depositors: 'Players who have deposited',
};

export function summaryOf({ amount, percent, cap, product, rollover, parts }: BonusTerms): string {
  const reward = percent === null ? formatNumber(amount ?? 0) : `${percent}% up to ${formatNumber(cap ?? 0)}`;
  return `${reward}, ${product}, ${rollover}× in ${parts} ${parts === 1 ? 'part' : 'parts'}`;
}
