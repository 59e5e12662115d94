export * from './backup/export-database';
export * from './backup/import-database';
export * from './cluster/cluster';
export * from './metrics';
export * from './request-limits';
export * from './settings';
export { keepEmbeddedTidy } from './embedded-upkeep';
