import type { Format } from '@pavilion/app-kit';
import type { BetStatus } from '@pavilion/contract/betting';
import type { MarketKind } from '@pavilion/contract/matches';
import type { TFunction } from 'i18next';
import type { ListedBet } from '../api/bets';
import { marketName } from '../prices/market-name';
import type { Quote } from '../prices/selection';

/** Nobody matches a bet against the house. */
export const shownStatus = (status: BetStatus, kind: MarketKind = 'match_odds'): string =>
  status === 'matched' && kind !== 'match_odds' ? 'accepted' : status;

export const lapseText = (t: TFunction, { lapseReason }: ListedBet): string =>
  `${t(`lapse.${lapseReason ?? 'unknown'}`)} ${t('receipt.lapsed')}`;

export const quoteText = (t: TFunction, format: Format, { line, rate }: Quote): string =>
  line ? t('fancy.quote', { line, rate: format.number(rate) }) : format.number(rate);

export const marketNameOf = (t: TFunction, bet: ListedBet): string =>
  marketName(t, { name: bet.marketName, kind: bet.kind, type: bet.marketType, params: bet.marketParams });
