export type { RiskPorts } from './context';
export { riskMigrations } from './migrations';
export { createRisk } from './risk';
