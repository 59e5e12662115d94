import { postOnce } from '@pavilion/api-client';
import { casino } from './client';

export const watchGame = casino.post('/casino/shared/:gameId/watch');
export const stateQuery = casino.get('/casino/shared/:gameId');
export const chainsQuery = casino.get('/casino/shared/:gameId/chains');
export const proofQuery = casino.get('/casino/shared/:gameId/rounds/:number');
export const placeChips = postOnce(casino, '/casino/tables/bet');
export const betOnJet = postOnce(casino, '/casino/jet/bet');
export const cashOutOfJet = postOnce(casino, '/casino/jet/cashout');
