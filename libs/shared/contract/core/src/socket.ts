export const SOCKET_PATH = '/public/';

/** The read-only namespace for prices, scores and site news. It needs no token. */
export const PRICES_NAMESPACE = '/prices';

export const MAX_JOINED_CHANNELS = 20;
