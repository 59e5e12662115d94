import type { Api } from '@pavilion/http';
import { createReports, reportsMigrations } from '@pavilion/reports';
import { type PlayerDeskPorts, registerPlayerDesk } from '@pavilion/staff';
import { defineArea } from './area';

export const backofficeArea = defineArea({
  migrations: reportsMigrations,
  wire(core, _settings, others: () => PlayerDeskPorts) {
    const reports = createReports(core);
    return {
      ...reports,
      registerRoutes(api: Api) {
        reports.registerRoutes(api);
        registerPlayerDesk(api, { ...core, others });
      },
    };
  },
});
