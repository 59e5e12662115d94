import { clientOf, repeated } from '@pavilion/api-client';
import type { siteRoutes } from '@pavilion/contract/site';

const { get, post } = clientOf<typeof siteRoutes>();

export const houseRulesQuery = get('/app/rules');
export const contactAsVisitor = repeated(post('/contact'));
export const contactAsPlayer = repeated(post('/contact/player'));
