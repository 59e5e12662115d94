import type { Random } from '@pavilion/runtime';

/** Multipliers in tenths, clockwise from the top. They return 155 in 160. */
export const WHEEL = [0, 15, 0, 20, 0, 5, 0, 30, 0, 15, 0, 5, 0, 50, 0, 15] as const;

/** Invented matches: each side with its chance in percent and its odds in tenths. */
export const MATCHES = [
  [
    { name: 'Harbour Gulls', chance: 60, odds: 16 },
    { name: 'Upland Rams', chance: 40, odds: 24 },
  ],
  [
    { name: 'Lantern Bay', chance: 50, odds: 19 },
    { name: 'Copper Vale', chance: 50, odds: 19 },
  ],
  [
    { name: 'North Pier', chance: 25, odds: 38 },
    { name: 'Saltmarsh', chance: 75, odds: 13 },
  ],
] as const;

export const STAKES = [1, 5, 10, 50] as const;

export interface Draw {
  /** The wheel's segment, or the side that won. */
  readonly result: number;
  readonly tenths: number;
}

export interface SandboxGame {
  readonly code: string;
  readonly name: string;
  readonly category: string;
  readonly choices: number;
  draw(choice: number, random: Random): Draw;
}

export const WHEEL_GAME: SandboxGame = {
  code: 'sandbox_wheel',
  name: 'Lantern Wheel',
  category: 'Wheel Games',
  choices: 1,
  draw(_choice, random) {
    const result = random.int(WHEEL.length);
    return { result, tenths: WHEEL[result] ?? 0 };
  },
};

export const SPORTSBOOK_GAME: SandboxGame = {
  code: 'sandbox_sportsbook',
  name: 'Sandbox Sportsbook',
  category: 'Sportsbook',
  choices: MATCHES.length * 2,
  draw(choice, random) {
    const side = MATCHES.flat()[choice];
    const isWon = side !== undefined && random.int(100) < side.chance;
    const opponent = choice % 2 === 0 ? choice + 1 : choice - 1;
    return isWon ? { result: choice, tenths: side.odds } : { result: opponent, tenths: 0 };
  },
};

export const SANDBOX_GAMES = [WHEEL_GAME, SPORTSBOOK_GAME];
