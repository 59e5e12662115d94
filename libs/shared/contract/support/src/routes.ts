import { senderRoutes } from './sender-routes';
import { supportStaffRoutes } from './staff-routes';

export const supportRoutes = { ...senderRoutes, ...supportStaffRoutes };
