import { systemRoutes } from './system-routes';
import { uploadRoutes } from './upload-routes';

export const coreRoutes = { ...systemRoutes, ...uploadRoutes };
