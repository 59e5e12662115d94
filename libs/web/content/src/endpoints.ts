import { clientOf } from '@pavilion/api-client';
import type { siteRoutes } from '@pavilion/contract/site';

export const houseRulesQuery = clientOf<typeof siteRoutes>().get('/app/rules');
