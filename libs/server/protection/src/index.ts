export { protectionMigrations } from './migrations';
export { createProtection } from './protection';
