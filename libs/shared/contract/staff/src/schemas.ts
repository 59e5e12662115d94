export * from './log-routes';
export * from './player-routes';
export * from './routes';
export * from './erasure-routes';
export * from './player-file-routes';
