import type { ProfitQuery } from '@pavilion/contract/betting';
import { MARKET_KINDS, SPORTS } from '@pavilion/contract/matches';

/** How many days each reaches back, today included. */
export const PERIODS = { today: 1, week: 7, month: 30 } as const;

/** Midnight on the player's own clock, which is the same all day and so keeps a query cached. */
function startOf(days: number): string {
  const start = new Date();
  start.setHours(0, 0, 0, 0);
  start.setDate(start.getDate() - days + 1);
  return start.toISOString();
}

/** What the address asks for. A value that means nothing is left out. */
export function betsFilterOf(query: URLSearchParams): ProfitQuery {
  const [, days] = Object.entries(PERIODS).find(([name]) => name === query.get('period')) ?? [];
  return {
    sportId: Object.values(SPORTS).find(({ id }) => String(id) === query.get('sport'))?.id,
    kind: MARKET_KINDS.find((kind) => kind === query.get('kind')),
    from: days && startOf(days),
  };
}
