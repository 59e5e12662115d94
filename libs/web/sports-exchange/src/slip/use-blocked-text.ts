import { useFormat } from '@pavilion/app-kit';
import { isStakeMistake, useStakeMistakeText } from '@pavilion/bet-slip';
import { amountToNumber, ZERO } from '@pavilion/money';
import { priceToOdds } from '@pavilion/odds';
import { useTranslation } from 'react-i18next';
import { quoteText } from '../bets/bet-text';
import type { BlockedReason } from './blocked-reason';
import type { EntrySummary } from './slip-summary';

type Particulars = Pick<EntrySummary, 'odds' | 'limits'> & Partial<EntrySummary>;

export function useBlockedText(): (reason: BlockedReason, particulars: Particulars) => string {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const stakeMistakeText = useStakeMistakeText();
  return (reason, { odds, limits, needed, balance, entry, offered }) => {
    if (isStakeMistake(reason)) {
      const funds = { balance: amountToNumber(balance ?? ZERO), needed: amountToNumber(needed ?? ZERO) };
      return stakeMistakeText(reason, { ...limits, ...funds });
    }
    return t(`blocked.${reason}`, {
      ...limits,
      nearest: odds && 'nearest' in odds ? format.odds(priceToOdds(odds.nearest)) : '',
      before: entry?.quote && quoteText(t, format, entry.quote),
      after: offered && quoteText(t, format, offered),
    });
  };
}
