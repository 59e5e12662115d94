export * from './log-routes';
export * from './player-routes';
export * from './routes';
