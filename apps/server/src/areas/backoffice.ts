import type { Api } from '@pavilion/http';
import type { IdentityRecords } from '@pavilion/ports';
import { createReports, reportsMigrations } from '@pavilion/reports';
import { type PlayerDeskPorts, registerPlayerDesk } from '@pavilion/staff';
import { defineArea } from './area';

export const backofficeArea = defineArea({
  migrations: reportsMigrations,
  wire(core, _settings, others: () => PlayerDeskPorts & { kyc: { records: IdentityRecords } }) {
    const reports = createReports({ ...core, identities: () => others().kyc.records });
    return {
      ...reports,
      registerRoutes(api: Api) {
        reports.registerRoutes(api);
        registerPlayerDesk(api, { ...core, others });
      },
    };
  },
});
