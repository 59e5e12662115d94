import {
  type ChipRules,
  type Chips,
  chipsFromWire,
  type TableView,
  type WireChips,
} from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import { readStake } from '../rounds/stakes';
import type { Definitions, SharedRules } from './definition';
import type { Outcome } from './rules';

const PAUSE_MS = 4000;

const invalid = (cause: string): AppError => new AppError('INVALID_REQUEST', { cause });

/** Chips as they came in a request, made exact. */
export function readChips({ spots }: ChipRules<never>, given: WireChips): Chips {
  const entries = Object.entries(given);
  if (entries.length === 0) throw invalid('chips must name at least one spot');
  const [unknown] = entries.find(([spot]) => !spots.has(spot)) ?? [];
  if (unknown !== undefined) throw invalid(`this table has no spot "${unknown.slice(0, 40)}"`);
  return new Map(entries.map(([spot, stake]) => [spot, readStake(stake)]));
}

export const chipsOutcome = <Result>(rules: ChipRules<Result>, chips: Chips, result: Result): Outcome => ({
  payout: rules.payout(chips, result),
  qualifying: rules.risk(chips).qualifying,
});

/** A table at which all players lay chips on the same round. */
export const liveTable = <Result>(
  chips: ChipRules<Result>,
  round: Pick<SharedRules<Result>, 'bettingMs' | 'listedResults' | 'decide' | 'runningMs'>,
): Pick<Definitions['table'], 'category' | 'chips' | 'shared'> => ({
  category: 'live',
  chips,
  shared: {
    ...round,
    pauseMs: PAUSE_MS,
    settle(bet, result: Result) {
      const view = bet.view as TableView;
      return {
        round: bet,
        view: { ...view, result },
        ...chipsOutcome(chips, chipsFromWire(view.chips), result),
      };
    },
  },
});
