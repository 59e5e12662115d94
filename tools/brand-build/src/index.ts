export { bundleInMemory, filesOf } from './bundle';
export { brandDevConfig, devConfig } from './dev';
export { writeFolder } from './output';
export { listBrandIds, WORKSPACE_ROOT } from './workspace';
