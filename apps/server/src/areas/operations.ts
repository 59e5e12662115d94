import { HOUR_MS } from '@pavilion/contract';
import { coreRoutes } from '@pavilion/contract/schemas';
import { forgetOldRefusals } from '@pavilion/http';
import { OPERATIONS_SETTINGS } from '@pavilion/operations';
import { defineArea } from './area';

export const operationsArea = defineArea({
  settings: OPERATIONS_SETTINGS,
  wire: ({ platform: { jobs, database, clock } }) => ({
    registerRoutes: (api) => api.route(coreRoutes.live, async () => ({ status: 'ok' as const })),
    start: () =>
      void jobs.every('forget old refusals', HOUR_MS, () => forgetOldRefusals(database.db, clock.date())),
  }),
});
