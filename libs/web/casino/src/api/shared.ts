import { casino } from './client';

export const watchGame = casino.post('/casino/shared/:gameId/watch');
export const stateQuery = casino.get('/casino/shared/:gameId');
export const chainsQuery = casino.get('/casino/shared/:gameId/chains');
export const proofQuery = casino.get('/casino/shared/:gameId/rounds/:number');
export const placeChips = casino.postOnce('/casino/tables/bet');
export const betOnJet = casino.postOnce('/casino/jet/bet');
export const cashOutOfJet = casino.postOnce('/casino/jet/cashout');
