import { createRisk, riskMigrations, type RiskPorts } from '@pavilion/risk';
import { defineArea } from './area';

export const riskArea = defineArea({
  migrations: riskMigrations,
  wire: ({ platform, brands, players }, _settings, others: RiskPorts['others']) =>
    createRisk(platform, { brands, players, others }),
});
