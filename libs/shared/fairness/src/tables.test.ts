import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { amountToNumber, sum } from '@pavilion/money';
import {
  andarBaharPayout,
  andarBaharRisk,
  type Card,
  chipsFromWire,
  dealAndarBahar,
  earlierHash,
  flightMs,
  MAX_ANDAR_BAHAR_CARDS,
  MAX_CASH_OUT,
  crashOf,
  msToReach,
  multiplierAt,
  pocketColour,
  RANKS,
  ROULETTE_SPOTS,
  roulettePayout,
  rouletteRisk,
  runVerifier,
  VERIFIERS,
  WHEEL_ORDER,
} from './index';

const DATA = process.env.PAVILION_DATA;

(DATA ? describe : describe.skip)('the published vectors (needs PAVILION_DATA)', () => {
  const vectorsOf = (game: string): { input: any; expected: unknown }[] =>
    JSON.parse(readFileSync(join(DATA!, 'fair-vectors.json'), 'utf8')).filter(
      (vector: any) => vector.game === game,
    );

  it.each([
    ['roulette', 4, VERIFIERS.roulette],
    ['cards', 3, VERIFIERS.blackjack],
    ['crash', 4, VERIFIERS.jet],
  ])('%s', (game, count, verifier) => {
    expect(vectorsOf(game)).toHaveLength(count);
    for (const { input, expected } of vectorsOf(game)) {
      const seeds = input.gameHash ? { serverSeed: input.gameHash, clientSeed: input.salt, nonce: 0 } : input;
      expect(runVerifier(verifier, seeds, input)).toEqual(expected);
    }
  });

  it('a hash chain', () => {
    const { input, expected } = vectorsOf('hash-chain').find((vector) => vector.input.steps < 100)!;
    expect(earlierHash(input.gameHash, input.steps)).toBe(expected);
  });
});

describe('roulette', () => {
  const spots = [...ROULETTE_SPOTS.values()];

  it('has every bet of the European layout', () => {
    const counts: Record<string, number> = {};
    for (const { kind } of spots) counts[kind] = (counts[kind] ?? 0) + 1;
    expect(counts).toEqual({
      straight: 37,
      split: 60,
      street: 12,
      trio: 2,
      corner: 22,
      firstFour: 1,
      sixLine: 11,
      dozen: 3,
      column: 3,
      evenChance: 6,
    });
  });

  it('has each number once on the wheel, in alternate colours', () => {
    expect([...WHEEL_ORDER].sort((a, b) => a - b)).toEqual([...Array(37).keys()]);
    expect(WHEEL_ORDER.slice(1).map(pocketColour)).toEqual(Array(18).fill(['red', 'black']).flat());
  });

  it('returns 36 of every 37 staked, on every spot', () => {
    for (const { id } of spots) {
      const returned = sum(WHEEL_ORDER.map((pocket) => roulettePayout(chipsFromWire({ [id]: 1 }), pocket)));
      expect([id, amountToNumber(returned)]).toEqual([id, 36]);
    }
  });

  const straights = (count: number) => Object.fromEntries([...Array(count).keys()].map((n) => [n, 1]));

  it.each([
    [{ red: 10 }, 10],
    [{ 17: 5, '1-2': 5 }, 10],
    [{ dozen1: 10, dozen2: 10 }, 20],
    [{ red: 10, black: 10 }, 0],
    [{ red: 10, black: 6 }, 4],
    [{ red: 18, black: 18, 0: 1 }, 1],
    [{ dozen1: 10, dozen2: 10, dozen3: 10 }, 0],
    [straights(24), 24],
    [straights(25), 0],
  ])('counts %j as a qualifying stake of %d', (chips, qualifying) => {
    expect(amountToNumber(rouletteRisk(chipsFromWire(chips)).qualifying)).toBe(qualifying);
  });
});

describe('Andar Bahar', () => {
  const dealOf = (...cards: Card[]) => dealAndarBahar(() => (cards.length > 1 ? cards.shift()! : cards[0]!));

  it('deals to Andar first, until a rank matches', () => {
    expect(dealOf('7h', '7s')).toEqual({ joker: '7h', cards: ['7s'], winner: 'andar' });
    expect(dealOf('7h', '2h', '7h').winner).toBe('bahar');
    expect(dealOf('7h', '2h')).toMatchObject({ winner: null, cards: { length: MAX_ANDAR_BAHAR_CARDS } });
  });

  it.each([
    ['andar', 98.8],
    ['bahar', 96],
  ])('returns on %s %d%%, over every length of deal', (side, percent) => {
    const miss = 1 - 1 / RANKS.length;
    let returned = 0;
    for (let misses = 0; misses <= MAX_ANDAR_BAHAR_CARDS; misses++) {
      const { winner } = dealOf('7h', ...Array<Card>(misses).fill('2h'), '7s');
      const chance = miss ** misses * (winner ? 1 - miss : 1);
      returned += chance * amountToNumber(andarBaharPayout(chipsFromWire({ [side]: 100 }), winner));
    }
    expect(returned).toBeCloseTo(percent, 5);
  });

  it('counts only the difference between the sides as qualifying', () => {
    expect(amountToNumber(andarBaharRisk(chipsFromWire({ andar: 10, bahar: 13 })).qualifying)).toBe(3);
  });
});

describe('Jet', () => {
  /** The crash point falls as n rises, so a search counts all the 2^32 values that reach the target. */
  function winningDraws(target: number) {
    let [low, high] = [0, 2 ** 32];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (crashOf(middle) >= target) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  it('returns 99% at every target', () => {
    const step = process.env.PAVILION_FULL ? 7 : 997;
    for (let target = 101; target <= MAX_CASH_OUT; target += target < 1000 ? 1 : step) {
      const percent = (winningDraws(target) * target) / 2 ** 32;
      if (percent > 99 || percent < 98.9997) throw new Error(`${target} returns ${percent}`);
    }
    expect(winningDraws(200) / 2 ** 32).toBeCloseTo(0.495, 9);
  });

  it('flies for exactly as long as the multiplier is at or under the crash point', () => {
    for (const crash of [100, 101, 199, 200, 774, 12_345, MAX_CASH_OUT]) {
      expect(multiplierAt(flightMs(crash) - 1)).toBeLessThanOrEqual(crash);
      expect(multiplierAt(flightMs(crash))).toBeGreaterThan(crash);
      expect(msToReach(crash)).toBeLessThanOrEqual(flightMs(crash));
    }
  });
});
