import { wholeUnits } from '@pavilion/money';
import {
  DICE_OUTCOMES,
  diceChance,
  dicePayout,
  diceWins,
  gridAt,
  LIMBO_DRAWS,
  LIMBO_TARGET,
  limboResult,
  limboWinningDraws,
  minesPayout,
  pearlReef,
  PLINKO_RISKS,
  plinkoBucket,
  plinkoPays,
  plinkoReturn,
  type Slot,
  slotReturnPercent,
  startsTempleBonus,
  sunTemple,
  TEMPLE_BONUS,
  totalPays,
} from './index';

const IS_FULL = Boolean(process.env.PAVILION_FULL);
/** So large that rounding down to 0.01 does not show. */
const STAKE = wholeUnits(1_000_000);
const percentOf = (payout: bigint) => (100 * Number(payout)) / Number(STAKE);
const range = (from: number, to: number, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

test('dice returns 98.99% on either side of any target', () => {
  const rolls = range(0, DICE_OUTCOMES - 1);
  for (const chance of [...range(1, 9800, IS_FULL ? 1 : 197), 9800]) {
    for (const bet of [
      { side: 'under', target: chance },
      { side: 'over', target: 10_000 - chance },
    ] as const) {
      const wins = rolls.filter((roll) => diceWins(bet, roll)).length;
      expect(wins).toBe(diceChance(bet));
      expect((percentOf(dicePayout(STAKE, bet)) * wins) / DICE_OUTCOMES).toBeCloseTo(98.99, 3);
    }
  }
});

test('limbo returns from 98.94% to 99% at every target', () => {
  const wrong = range(LIMBO_TARGET.min, LIMBO_TARGET.max, IS_FULL ? 1 : 37).filter((target) => {
    // Results only fall as the draw rises, so the last winning draw counts them all.
    const wins = limboWinningDraws(target);
    const isBoundary =
      limboResult((wins - 1) / LIMBO_DRAWS) >= target && limboResult(wins / LIMBO_DRAWS) < target;
    const percent = (target * wins) / LIMBO_DRAWS;
    return !isBoundary || percent > 99 || percent < 98.94;
  });
  expect(wrong).toEqual([]);
});

test('mines returns 99% for any number of mines and picks', () => {
  for (const mines of range(1, 24)) {
    let survival = 1;
    for (const picks of range(1, 25 - mines)) {
      survival *= (26 - picks - mines) / (26 - picks);
      expect(survival * percentOf(minesPayout(STAKE, mines, picks))).toBeCloseTo(99, 4);
    }
  }
});

test('every plinko board returns from 98.9% to 99.2%, over all its paths', () => {
  for (const rows of range(8, 16)) {
    const buckets = range(0, 2 ** rows - 1).map((bits) => plinkoBucket([...bits.toString(2)].map(Number)));
    for (const risk of PLINKO_RISKS) {
      const pays = plinkoPays(rows, risk);
      const percent = buckets.reduce((total, bucket) => total + pays[bucket]!, 0) / 2 ** rows;
      expect(percent).toBeCloseTo(plinkoReturn(rows, risk), 9);
      expect(Math.abs(percent - 99.05)).toBeLessThanOrEqual(0.15);
    }
  }
});

/** Pays every combination of stops as the game does. */
function enumerate(slot: Slot, reels: Slot['reels']) {
  const stops = reels.reduce((count, { length }) => count * length, 1);
  let [paid, bonuses, most] = [0, 0, 0];
  for (let index = 0; index < stops; index++) {
    const grid = gridAt(
      reels,
      reels.map(({ length }, reel) => Math.floor(index / length ** reel) % length),
    );
    const pays = totalPays(slot.winsOn(grid, false));
    paid += pays;
    most = Math.max(most, pays);
    if (slot === sunTemple && startsTempleBonus(grid)) bonuses += 1;
  }
  const freeWorth = slot === sunTemple ? TEMPLE_BONUS.spins * TEMPLE_BONUS.multiplier : 0;
  return {
    percent: (paid / stops) * (1 + (freeWorth * bonuses) / stops),
    mostTimes: (most / 100) * (1 + freeWorth),
  };
}

test.each(Object.entries({ pearlReef, sunTemple }))(
  'the exact return of %s is what playing every stop pays',
  (_name, slot) => {
    // All 3,200,000 combinations in a full run; otherwise those of the first nine stops of each reel.
    const reels = IS_FULL ? slot.reels : slot.reels.map((strip) => strip.slice(0, 9));
    const [numerator, denominator] = slot.returnOf(reels);
    const { percent, mostTimes } = enumerate(slot, reels);
    expect(percent).toBeCloseTo((100 * Number(numerator)) / Number(denominator), 8);
    expect(mostTimes).toBeLessThanOrEqual(2000);
  },
  120_000,
);

test('the slots return between 95% and 97%', () => {
  expect([slotReturnPercent(pearlReef), slotReturnPercent(sunTemple)]).toEqual([95.92, 96.23]);
});

test('three suns give five free spins at three times the pay, and no more', () => {
  const suns = sunTemple.reels.map((strip) => strip.indexOf('sun'));
  let draws = 0;
  const { spins, pays } = sunTemple.play(
    () => (draws < 5 || draws >= 25 ? suns[draws++ % 5]! + 0.5 : (draws++, 0)) / 20,
  );
  const paysAt = (stops: number[]) => totalPays(sunTemple.winsOn(gridAt(sunTemple.reels, stops), false));
  expect(spins).toHaveLength(6);
  expect(paysAt([0, 0, 0, 0, 0])).toBeGreaterThan(0);
  expect(pays).toBe(paysAt(suns) * 4 + paysAt([0, 0, 0, 0, 0]) * 12);
});
