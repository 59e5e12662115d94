/** A `casino` game needs the brand's casino. A `sportsbook` does not. */
export const PROVIDER_GAME_KINDS = ['casino', 'sportsbook'] as const;

export const MAX_PROVIDER_GAME_ID_LENGTH = 100;
