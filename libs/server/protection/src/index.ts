export type { ProtectionPorts } from './context';
export { protectionMigrations } from './migrations';
export { createProtection } from './protection';
