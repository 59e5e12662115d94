import type { Alerts } from '@pavilion/ports';

/** No rule raises an alert yet. */
export const createRisk = (): { alerts: Alerts; start(): void } => ({
  alerts: { catchUp: async () => undefined, openAmong: async () => new Map() },
  start: () => undefined,
});
