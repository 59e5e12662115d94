export { clockMigration, forgetClock, readClock } from './clock-record';
export type { Cancel, Clock } from './clock';
export { createJobs, type Jobs } from './jobs';
export { createLeases, expireLeases, type Lease, LeaseLostError, type Leases } from './leases';
export { ManualClock } from './manual-clock';
export { SharedClock } from './shared-clock';
