import type { Format } from '@pavilion/app-kit';
import { BET_STATUSES, type BetStatus } from '@pavilion/contract/betting';
import type { MarketKind } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import type { ListedBet } from '../api/bets';
import { marketName } from '../prices/market-name';
import type { Quote } from '../prices/selection';

/** Another provider may have statuses of its own, which are shown as they come. */
export function statusText(t: TFunction, status: BetStatus, kind: MarketKind = 'match_odds'): string {
  if (status === 'matched' && kind !== 'match_odds') return t('status.accepted');
  return BET_STATUSES.includes(status) ? t(`status.${status}`) : status;
}

export const lapseText = (t: TFunction, { lapseReason }: ListedBet): string =>
  `${t(`lapse.${lapseReason ?? 'unknown'}`)} ${t('receipt.lapsed')}`;

export const quoteText = (t: TFunction, format: Format, { line, rate }: Quote): string =>
  line ? t('fancy.quote', { line, rate: format.number(rate) }) : format.number(rate);

export const marketNameOf = (t: TFunction, bet: ListedBet): string =>
  marketName(t, { name: bet.marketName, kind: bet.kind, type: bet.marketType, params: bet.marketParams });
