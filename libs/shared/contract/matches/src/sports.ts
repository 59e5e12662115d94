/**
 * A sport begins here, and the type checker then names each part that it lacks. Its id is Betfair's for the same sport.
 * An in-play bet waits for its `betDelayMs`.
 */
export const SPORTS = {
  soccer: { id: 1, betDelayMs: 5000 },
  tennis: { id: 2, betDelayMs: 3000 },
  cricket: { id: 4, betDelayMs: 5000 },
} as const;
export type Sport = keyof typeof SPORTS;
export type SportId = (typeof SPORTS)[Sport]['id'];

export const SPORT_NAMES = /* @__PURE__ */ Object.keys(SPORTS) as Sport[];

/** Another provider may list sports that we do not know. */
export const sportWithId = (id: number): Sport | undefined =>
  SPORT_NAMES.find((sport) => SPORTS[sport].id === id);

/** In place of the sport's own. */
export const FANCY_BET_DELAY_MS = 2000;
