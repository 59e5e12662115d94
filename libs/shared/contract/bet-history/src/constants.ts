import { MARKET_KINDS } from '@pavilion/contract/matches';

/** `sportsbook` takes in virtual sports and e-sports. */
export const BET_KINDS = [...MARKET_KINDS, 'sportsbook'] as const;
export type BetKind = (typeof BET_KINDS)[number];

export const MAX_PROFIT_POINTS = 200;
