import { casino } from './client';

export const gamesList = casino.getMore('/casino/games', {
  next({ items, total }, asked) {
    const offset = Number(asked.offset ?? 0) + items.length;
    return items.length > 0 && offset < total ? { offset } : undefined;
  },
});
export const gameQuery = casino.get('/casino/games/:gameId');
export const latestQuery = casino.get('/casino/latest');
export const mineQuery = casino.get('/casino/mine');
export const setFavourite = casino.post('/casino/favourites', { quiet: false });
