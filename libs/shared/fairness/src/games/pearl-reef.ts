import {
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

/** On the three middle reels. It fills its reel, and stands for any symbol. */
export const REEF_WILD = 'pearl';

/** The row that each line takes on each reel. */
export const REEF_LINES = [
  '11111',
  '00000',
  '22222',
  '01210',
  '21012',
  '00122',
  '22100',
  '10001',
  '12221',
  '01110',
].map((line) => [...line].map(Number));

const reels = stripsOf(
  { P: REEF_WILD, T: 'turtle', J: 'jellyfish', F: 'fish', S: 'starfish', C: 'coral', H: 'shell' },
  [
    'HCSHFCJHSCTHFSCHJCSF',
    'CHSFHPCJHSCFTHSCHJFS',
    'SHCJFHCSPHFCTSHJCHFS',
    'HFCSHJCPSHTCFHSJCHFS',
    'CSHFJCHSTFHCSJHFCTSH',
  ],
);

const pays: Reels['pays'] = {
  turtle: [400, 1000, 5000],
  jellyfish: [150, 500, 2000],
  fish: [80, 250, 800],
  starfish: [50, 120, 400],
  coral: [30, 80, 250],
  shell: [20, 60, 150],
};

const shows = (window: readonly string[], row: number, symbol: string): boolean =>
  window[row] === symbol || window.includes(REEF_WILD);

function winsOn(grid: Grid): SlotWin[] {
  const wins: SlotWin[] = [];
  for (const line of REEF_LINES) {
    const symbol = grid[0]?.[line[0] ?? 0] ?? '';
    const miss = grid.findIndex((window, reel) => !shows(window, line[reel] ?? 0, symbol));
    const run = miss === -1 ? grid.length : miss;
    const paid = paysForRun({ pays }, symbol, run);
    if (paid > 0) wins.push({ symbol, rows: line.slice(0, run).map((row) => [row]), pays: paid });
  }
  return wins;
}

export const pearlReef: Slot = {
  reels,
  pays,
  winsOn,
  play(floats) {
    const stops = drawStops(reels, floats);
    return { spins: [stops], pays: totalPays(winsOn(gridAt(reels, stops))) };
  },
  returnOf(strips) {
    // Wilds apart, a row may see other symbols than its neighbour does, so each line is counted for itself.
    const paysOn = (line: number[]): bigint =>
      paysOverAllStops({ reels: strips, pays }, (window, symbol, reel) =>
        shows(window, line[reel] ?? 0, symbol),
      );
    const total = REEF_LINES.reduce((sum, line) => sum + paysOn(line), 0n);
    return [total, 100n * product(strips.map((strip) => strip.length))];
  },
};
