import type { Format } from '@pavilion/app-kit';
import type { ListedBet } from '@pavilion/bet-slip';
import type { MarketKind } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import { marketName } from '../prices/market-name';
import type { Quote } from '../prices/selection';

/** Nobody matches a bet against the house, and a bet that gave way to its new terms was not given up. */
export function shownStatus({ status, cancelReason }: ListedBet, kind: MarketKind = 'match_odds'): string {
  if (status === 'cancelled' && cancelReason === 'changed') return 'changed';
  return status === 'matched' && kind !== 'match_odds' ? 'accepted' : status;
}

/** Why a bet, or what was not matched of it, ended without being cancelled by the player. */
export function endingText(
  t: TFunction,
  { status, lapseReason, cancelReason }: ListedBet,
): string | undefined {
  if (cancelReason) return t(`cancelled.${cancelReason}`);
  if (status === 'lapsed') return `${t(`lapse.${lapseReason ?? 'unknown'}`)} ${t('receipt.lapsed')}`;
  return lapseReason && t('receipt.restLapsed');
}

export const quoteText = (t: TFunction, format: Format, { line, rate }: Quote): string =>
  line ? t('fancy.quote', { line, rate: format.number(rate) }) : format.number(rate);

export const marketNameOf = (t: TFunction, bet: ListedBet): string =>
  marketName(t, { name: bet.marketName, kind: bet.kind, type: bet.marketType, params: bet.marketParams });
