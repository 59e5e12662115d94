import type { CricketScore } from '@pavilion/contract/matches';
import { scoreMatch } from './scorer';
import { simulateMatch } from './simulate-match';
import { winChance } from './win-model';

const IS_FULL = Boolean(process.env.PAVILION_FULL);

interface Position {
  runs?: number;
  wickets?: number;
  overs?: string;
  oversPerSide?: number;
  superOver?: boolean;
  state?: CricketScore['state'];
  needs?: [runs: number, balls: number];
}

function battingChance({ oversPerSide = 20, state = 'playing', needs, ...position }: Position) {
  const batting = {
    team: 'Gulls',
    runs: 0,
    wickets: 0,
    overs: '0.0',
    legalBalls: 0,
    superOver: false,
    ...position,
  };
  const chase = needs ? { target: batting.runs + needs[0], runsNeeded: needs[0], ballsLeft: needs[1] } : null;
  const innings = needs ? [{ ...batting, team: 'Foxes' }, batting] : [batting];
  const idle = { thisOver: [], batters: [], bowler: null, result: null };
  return winChance({ sport: 'cricket', state, oversPerSide, innings, chase, ...idle }, 'Gulls')!;
}

test('a match starts about even in each format', () => {
  expect(winChance(null, 'Gulls')).toBe(0.5);
  for (const start of [{}, { oversPerSide: 50 }, { superOver: true }]) {
    expect(Math.abs(battingChance(start) - 0.5)).toBeLessThan(0.06);
  }
});

test('runs, wickets in hand and balls left each help the batting side', () => {
  const setting = { runs: 80, wickets: 3, overs: '10.0' };
  expect(battingChance({ ...setting, runs: 86 })).toBeGreaterThan(battingChance(setting));
  expect(battingChance({ ...setting, wickets: 4 })).toBeLessThan(battingChance(setting));
  expect(battingChance({ ...setting, overs: '11.0' })).toBeLessThan(battingChance(setting));
  expect(battingChance({ needs: [50, 36] })).toBeGreaterThan(battingChance({ needs: [50, 30] }));
});

test('the format matters: 200 is a winning T20 total and a losing one-day total', () => {
  const allOut = { runs: 200, wickets: 10, overs: '19.0', state: 'innings_break' } as const;
  expect(battingChance(allOut)).toBeGreaterThan(0.85);
  expect(battingChance({ ...allOut, oversPerSide: 50 })).toBeLessThan(0.2);
});

test('a finished chase is won, lost or level, and a super over ends at two wickets', () => {
  expect(battingChance({ needs: [0, 12] })).toBe(1);
  expect(battingChance({ needs: [2, 0] })).toBe(0);
  expect(battingChance({ needs: [1, 0] })).toBe(0.5);
  expect(battingChance({ needs: [5, 30], wickets: 10 })).toBe(0);
  expect(battingChance({ needs: [5, 3], wickets: 2, superOver: true })).toBe(0);
  expect(battingChance({ needs: [900, 120] })).toBeCloseTo(0, 6);
});

test('there is no price between a shortened innings and its chase', () => {
  expect(battingChance({ runs: 122, wickets: 5, overs: '10.0', state: 'innings_break' })).toBeNull();
});

describe('against the simulator', () => {
  const forecasts = Array.from({ length: IS_FULL ? 20_000 : 1_000 }, (_, seed) => {
    const prior = [0.3, 0.5, 0.64][seed % 3]!;
    const match = simulateMatch(`calibration ${seed}`, ['Gulls', 'Foxes'], prior);
    // Always for the side that bats first, so that a bias towards it cannot cancel out.
    const { team } = match.innings[0]!;
    const won = match.result.kind === 'win' ? Number(match.result.winner === team) : 0.5;
    return {
      won,
      chances: scoreMatch(match)
        .slice(0, -2)
        .map(({ score }) => winChance(score, team, team === 'Gulls' ? prior : 1 - prior)!),
    };
  });

  /** Forecasts within a match move together, so the standard error counts each match once. */
  function calibration(distort = (chance: number) => chance) {
    const bands = Array.from({ length: 10 }, () => ({ count: 0, forecast: 0, error: 0, variance: 0 }));
    for (const { won, chances } of forecasts) {
      const errors = bands.map(() => 0);
      for (const chance of chances.map(distort)) {
        const band = (chance * 9.999999) | 0;
        bands[band]!.count++;
        bands[band]!.forecast += chance;
        errors[band]! += won - chance;
      }
      errors.forEach((error, band) => {
        bands[band]!.error += error;
        bands[band]!.variance += error ** 2;
      });
    }
    return bands.map(({ count, forecast, error, variance }) => ({
      forecast: forecast / count,
      won: (forecast + error) / count,
      standardErrors: Math.abs(error) / Math.sqrt(variance),
    }));
  }

  const worstOf = (bands: ReturnType<typeof calibration>) =>
    Math.max(...bands.map((band) => band.standardErrors));

  test('sides win as often as the model says, in every tenth of its range', () => {
    const bands = calibration();
    if (IS_FULL) console.table(bands);
    expect(worstOf(bands)).toBeLessThan(3);
  });

  test('the same measure catches a model that is too sure of itself', () => {
    const overconfident = (chance: number) => chance ** 1.4 / (chance ** 1.4 + (1 - chance) ** 1.4);
    expect(worstOf(calibration(overconfident))).toBeGreaterThan(3);
  });
});
