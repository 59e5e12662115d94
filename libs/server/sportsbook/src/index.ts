export { auditSportsbook } from './audit';
export { sportsbookMigrations } from './migrations';
export { createSportsbook } from './sportsbook';
export { sealDrawSeeds } from './virtual/secrets';
