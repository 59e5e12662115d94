import { clientOf } from '@pavilion/api-client';
import type { accountRoutes } from '@pavilion/contract/accounts';
import type { siteRoutes } from '@pavilion/contract/site';

// Apart from the panels' endpoints, which the landing page then does not fetch.
const { get, post } = clientOf<typeof accountRoutes & typeof siteRoutes, 'Site'>('Site');

export const demoQuery = get('/app/demo', { provides: ['Site'] });
export const logInAsGuest = post('/login/demo', { quiet: false });
export const countVisit = post('/page/visit');
