export { bundleInMemory, filesOf } from './bundle';
export { brandDevConfig, devConfig } from './dev';
export { writeFolder } from './output';
export { hashOf } from './policy';
export { listBrandIds, WORKSPACE_ROOT } from './workspace';
