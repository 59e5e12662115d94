import {
  countStops,
  drawStops,
  type Grid,
  gridAt,
  paysForRun,
  paysOverAllStops,
  product,
  type Reels,
  type Slot,
  type SlotWin,
  stripsOf,
  totalPays,
} from '../slot';
import { take } from '../stream';

export const TEMPLE_SCATTER = 'sun';
/** Suns on this many reels give free spins, which give no more. */
export const TEMPLE_BONUS = { suns: 3, spins: 5, multiplier: 3 } as const;

const reels = stripsOf(
  { U: TEMPLE_SCATTER, E: 'eye', S: 'scarab', P: 'pyramid', A: 'ankh', L: 'lotus', V: 'vase' },
  [
    'VVLAUPVLLSAAVEPLVSAP',
    'LLVPAUSVVALEPPLVASVL',
    'AAVLSPUVLLEAVVPSLAVP',
    'VLLPAVSUAAVLEPVVLSPA',
    'LVVASPLUVAELLPVSAAVP',
  ],
);

const pays: Reels['pays'] = {
  eye: [500, 2000, 10_000],
  scarab: [150, 400, 1000],
  pyramid: [70, 150, 400],
  ankh: [30, 60, 150],
  lotus: [20, 40, 80],
  vase: [10, 25, 50],
};

export const startsTempleBonus = (grid: Grid): boolean =>
  grid.filter((window) => window.includes(TEMPLE_SCATTER)).length >= TEMPLE_BONUS.suns;

function winsOn(grid: Grid, isFree: boolean): SlotWin[] {
  const wins: SlotWin[] = [];
  for (const symbol of new Set(grid[0])) {
    const miss = grid.findIndex((window) => !window.includes(symbol));
    const run = miss === -1 ? grid.length : miss;
    const each = paysForRun({ pays }, symbol, run);
    if (each === 0) continue;
    const rows = grid.slice(0, run).map((window) => [0, 1, 2].filter((row) => window[row] === symbol));
    const ways = rows.reduce((count, { length }) => count * length, 1);
    wins.push({ symbol, rows, pays: each * ways * (isFree ? TEMPLE_BONUS.multiplier : 1) });
  }
  return wins;
}

/** How many combinations of stops start the bonus. */
function templeBonusStops(strips: Reels['reels']): bigint {
  let bySuns = [1n];
  for (const strip of strips) {
    const hits = countStops(strip, (window) => window.includes(TEMPLE_SCATTER));
    const before = bySuns;
    bySuns = [...before, 0n].map(
      (count, suns) => count * BigInt(strip.length - hits) + (before[suns - 1] ?? 0n) * BigInt(hits),
    );
  }
  return bySuns.slice(TEMPLE_BONUS.suns).reduce((total, count) => total + count, 0n);
}

export const sunTemple: Slot = {
  reels,
  pays,
  winsOn,
  play(floats) {
    const paid = drawStops(reels, floats);
    const freeSpins = startsTempleBonus(gridAt(reels, paid)) ? TEMPLE_BONUS.spins : 0;
    const spins = [paid, ...take(freeSpins, () => drawStops(reels, floats))];
    return { spins, pays: totalPays(spins.flatMap((stops, spin) => winsOn(gridAt(reels, stops), spin > 0))) };
  },
  returnOf(strips) {
    const stops = product(strips.map((strip) => strip.length));
    const oneSpin = paysOverAllStops(
      { reels: strips, pays },
      (window, symbol) => window.filter((each) => each === symbol).length,
    );
    const bonus = templeBonusStops(strips) * BigInt(TEMPLE_BONUS.spins * TEMPLE_BONUS.multiplier);
    return [oneSpin * (stops + bonus), 100n * stops * stops];
  },
};
