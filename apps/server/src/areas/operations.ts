import { coreRoutes } from '@pavilion/contract/schemas';
import { forgetOldRefusals } from '@pavilion/http';
import { OPERATIONS_SETTINGS } from '@pavilion/operations';
import { defineArea } from './area';

const FORGET_EVERY_MS = 3_600_000;

export const operationsArea = defineArea({
  settings: OPERATIONS_SETTINGS,
  wire: ({ platform: { jobs, database, clock } }) => ({
    registerRoutes: (api) => api.route(coreRoutes.live, async () => ({ status: 'ok' as const })),
    start: () =>
      void jobs.every('forget old refusals', FORGET_EVERY_MS, () =>
        forgetOldRefusals(database.db, clock.date()),
      ),
  }),
});
