import type { BrandDefinition } from '@pavilion/contract';

/** What a demo login starts with, in whole units of play money. */
export const DEMO_BALANCE = 10_000;

/** The `typeId` of a registration. */
export const PLAYER_TYPE_ID = 3;

export const OTP_DIGITS = 6;
export const OTP_LIFE_MINUTES = 10;
export const OTP_MAX_TRIES = 5;
export const OTP_RESEND_SECONDS = 30;
/** How long a verified number may wait for its registration form. */
export const VERIFIED_NUMBER_LIFE_MINUTES = 30;

/** A site on another domain gets no cookie, and echoes the `challengeId` of a sent code here. */
export const CHALLENGE_HEADER = 'X-Challenge-Id';

export const ODDS_FORMATS = ['decimal', 'fractional', 'american'] as const;
export type OddsFormat = (typeof ODDS_FORMATS)[number];

export const DEFAULT_ODDS_FORMAT: OddsFormat = 'decimal';
export const DEFAULT_STAKE_BUTTONS: readonly number[] = [10, 50, 100, 500];
export const MAX_STAKE_BUTTONS = 6;
export const MAX_FAVOURITE_SPORTS = 100;

export const offersDemo = (brand: Pick<BrandDefinition, 'moneyMode' | 'protectionProfile'>): boolean =>
  brand.moneyMode === 'play' && brand.protectionProfile !== 'strict';
