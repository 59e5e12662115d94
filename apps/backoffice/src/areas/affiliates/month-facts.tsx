import type { AffiliateMonth } from '@pavilion/contract/referral';
import type { ReactElement } from 'react';
import { Facts, formatNumber, Money } from '../../kit';
import { dealInWords } from '../referrals/figures';

export function MonthFacts({ month, brandId }: { month: AffiliateMonth; brandId: string }): ReactElement {
  const money = (value: number): ReactElement => <Money value={value} brandId={brandId} />;
  return (
    <Facts
      facts={{
        Terms: dealInWords(month.deal),
        'Active players': formatNumber(month.activePlayers),
        'Qualified players': formatNumber(month.qualifiedPlayers),
        Revenue: money(month.revenue),
        Bonuses: money(-month.bonuses),
        'Revenue less bonuses': money(month.netRevenue),
        'Carried in': month.carriedIn < 0 && money(month.carriedIn),
        Share: money(month.share),
        Fees: money(month.fees),
        Total: <strong>{money(month.total)}</strong>,
        'Carried out': month.carriedOut < 0 && money(month.carriedOut),
      }}
    />
  );
}
