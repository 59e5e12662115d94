export { bundleInMemory, filesOf } from './bundle';
export { brandDevConfig, devConfig } from './dev';
export { writeFolder } from './output';
export { hashOf } from './policy';
export { webConfig } from './vite-config';
export { listBrandIds, WORKSPACE_ROOT } from './workspace';
