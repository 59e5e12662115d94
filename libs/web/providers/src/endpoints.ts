import { clientOf } from '@pavilion/api-client';
import type { providersRoutes } from '@pavilion/contract/providers';

const { get, post } = clientOf<typeof providersRoutes>();

export const hostedGamesQuery = get('/providers/hosted');
export const providerGameQuery = get('/providers/games/:gameId');
export const launchGame = post('/providers/launch');
