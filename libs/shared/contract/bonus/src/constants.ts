import { asciiDigits } from '@pavilion/money';
import { countsAs, GAME_IDS } from '@pavilion/contract/games';

export const BONUS_TYPES = ['welcome', 'reload', 'code', 'cashback'] as const;
export type BonusType = (typeof BONUS_TYPES)[number];

/** A casino bonus is locked in the wallet's `coins`, and a sports bonus in its `sports`. */
export const BONUS_PRODUCTS = ['casino', 'sports'] as const;
export type BonusProduct = (typeof BONUS_PRODUCTS)[number];

/** What an offer can give a weight to. Each of our own games says which it counts as. */
export const BONUS_GAMES = {
  casino: [...new Set(GAME_IDS.map(countsAs)), 'provider'],
  sports: ['exchange', 'bookmaker', 'fancy', 'sportsbook'],
} as const;
export type BonusGame = (typeof BONUS_GAMES)[BonusProduct][number];

export const BONUS_AUDIENCES = ['everyone', 'new', 'verified', 'depositors'] as const;
export type BonusAudience = (typeof BONUS_AUDIENCES)[number];

export const CASHBACK_PERIODS = ['day', 'week'] as const;
export type CashbackPeriod = (typeof CASHBACK_PERIODS)[number];

/** `stopped` is by a time-out or an exclusion. `reversed` was complete until a result changed, and could not reopen. */
export const BONUS_STATUSES = ['active', 'completed', 'cancelled', 'expired', 'stopped', 'reversed'] as const;
export type BonusStatus = (typeof BONUS_STATUSES)[number];

export const BONUS_LIMITS = {
  nameLength: 60,
  typedCodeLength: 60,
  amount: 4_000_000,
  percent: 500,
  rollover: 100,
  strictRollover: 10,
  parts: 20,
  odds: 100,
  days: 365,
  claims: 1_000_000,
  openOffers: 50,
  /** How long a player counts as new, and how long a deposit can fund a bonus. */
  recentDays: 30,
} as const;

/** It begins with a letter, so that `/bonus/{bonusId}` can tell an offer's code from a claim's number. */
export const BONUS_CODE_PATTERN = /^[A-Z][A-Z0-9]{2,19}$/;

/** A code as it was typed or pasted, in the form in which it is stored. */
export const cleanBonusCode = (typed: string): string =>
  asciiDigits(typed)
    .normalize('NFKC')
    .replace(/[\s\p{Cf}\p{Pd}_"'‘’“”.]/gu, '')
    .toUpperCase();

export const POINTS_PER_UNIT = 100;
export const MIN_POINTS_TO_CONVERT = 100;

/** 0.40% of a stake. The house's thinnest edge is blackjack's: 0.57% of the first stake, before doubles and splits. */
export const MAX_LOYALTY_RATE_BPS = 40;
