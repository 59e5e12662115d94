import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function ball(batterRuns = 0, extras: Record<string, number> = {}, wickets?: object[]) {
  const extraRuns = Object.values(extras).reduce((sum, runs) => sum + runs, 0);
  return {
    batter: 'A Opener',
    non_striker: 'B Partner',
    bowler: 'C Seamer',
    runs: { batter: batterRuns, extras: extraRuns, total: batterRuns + extraRuns },
    ...(extraRuns > 0 && { extras }),
    wickets,
  };
}

export const out = (kind: string, player_out = 'A Opener') => ({ kind, player_out });

export const singles = (count: number) => Array.from({ length: count }, () => ball(1));

export const innings = (team: string, overs: object[][], more: object = {}) => ({
  team,
  overs: overs.map((deliveries, over) => ({ over, deliveries })),
  ...more,
});

/** Two overs a side. Left alone, the Gulls make 12 and the Foxes 11. */
export function cricsheet(info: object = {}, played?: object[]) {
  return {
    info: {
      match_type: 'T20',
      overs: 2,
      teams: ['Gulls', 'Foxes'],
      outcome: { winner: 'Gulls', by: { runs: 1 } },
      ...info,
    },
    innings: played ?? [
      innings('Gulls', [singles(6), singles(6)]),
      innings('Foxes', [singles(6), [...singles(5), ball(0, {}, [out('bowled')])]]),
    ],
  };
}

/** A new folder for each test, and a way to save files in it. */
export function useFolder() {
  const folder = {
    path: '',
    save(content: object | string | Buffer, name = 'match.json') {
      const file = join(folder.path, name);
      mkdirSync(dirname(file), { recursive: true });
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(file, isRaw ? content : JSON.stringify(content));
      return file;
    },
  };
  beforeEach(() => void (folder.path = mkdtempSync(join(tmpdir(), 'pavilion-feed-'))));
  afterEach(() => rmSync(folder.path, { recursive: true }));
  return folder;
}
