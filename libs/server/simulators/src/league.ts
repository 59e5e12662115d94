import { type Draw, pick } from './seeded-stream';
import type { Pair } from './sides';

/** The teams or players of each competition, strongest first. */
export type League = Readonly<Record<string, readonly string[]>>;

export interface Fixture {
  competition: string;
  teams: Pair<string>;
}

/** From 1 for the strongest of a competition to -1 for the weakest; 0 for a stranger. */
export function ratingOf(league: League, team: string): number {
  const teams = Object.values(league).find((members) => members.includes(team));
  return teams ? 1 - (2 * teams.indexOf(team)) / (teams.length - 1) : 0;
}

/** Two free teams from the competition that has most of them, or null if no two are free. */
export function drawFixture(league: League, draw: Draw, busyTeams: ReadonlySet<string>): Fixture | null {
  const pools = Object.entries(league).map(([competition, teams]) => ({
    competition,
    free: teams.filter((team) => !busyTeams.has(team)),
  }));
  const most = Math.max(...pools.map(({ free }) => free.length));
  if (most < 2) return null;
  const fullest = pools.filter((pool) => pool.free.length === most);
  const { competition, free } = pick(fullest, draw);
  const home = pick(free, draw);
  const rivals = free.filter((team) => team !== home);
  return { competition, teams: [home, pick(rivals, draw)] };
}
