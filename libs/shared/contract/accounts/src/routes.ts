import { authRoutes } from './auth-routes';
import { profileRoutes } from './profile-routes';

export const accountRoutes = { ...authRoutes, ...profileRoutes };
