export { exportDatabase } from './backup/export-database';
export type { BackupSummary } from './backup/format';
export { importDatabase } from './backup/import-database';
export { type Cluster, joinCluster } from './cluster/cluster';
export { type Metrics, serveMetrics } from './metrics';
export { limitRequests } from './request-limits';
export { OPERATIONS_SETTINGS, wholeSetting } from './settings';
export { keepEmbeddedTidy } from './embedded-upkeep';
export { snapshotAfter } from './backup/snapshot-after';
