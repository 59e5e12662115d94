import { PLAY_CURRENCY } from '@pavilion/contract';
import type { HouseBook } from '@pavilion/contract/betting';
import {
  type Market,
  MARKET_KINDS,
  type MarketKind,
  type MarketResult,
  type MatchSource,
  SPORTS,
} from '@pavilion/contract/matches';
import { inWords, optionsOf } from '../../kit';

export const KIND_NAMES: Record<MarketKind, string> = {
  match_odds: 'Exchange',
  bookmaker: 'Bookmaker',
  fancy: 'Fancy',
};
export const KIND_OPTIONS = optionsOf(MARKET_KINDS, KIND_NAMES);

export const SOURCE_NAMES: Record<MatchSource, string> = {
  simulated: 'Simulated',
  replay: 'Replay',
  live: 'Live feed',
  staff: 'Run by staff',
};

export const SPORT_OPTIONS = Object.entries(SPORTS).map(([name, { id }]) => ({
  value: String(id),
  label: inWords(name),
}));
export const sportName = (sportId: number): string =>
  SPORT_OPTIONS.find(({ value }) => value === String(sportId))?.label ?? `Sport ${sportId}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const poolName = ({
  currency,
  moneyMode,
  isForGuests,
}: Pick<HouseBook, 'currency' | 'moneyMode' | 'isForGuests'>): string =>
  (currency === PLAY_CURRENCY ? 'Play money' : `${currency}, ${moneyMode} money`) +
  (isForGuests ? ', guests' : '');

export function resultInWords({ runners }: Pick<Market, 'runners'>, result: MarketResult): string {
  if ('void' in result) return 'Void';
  if ('runs' in result) return counted(result.runs, 'run');
  const names = runners
    .filter(({ selectionId }) => result.winners.includes(selectionId))
    .map(({ name }) => name);
  return names.length > 1 ? `Dead heat of ${names.join(' and ')}` : `${names.join()} won`;
}
