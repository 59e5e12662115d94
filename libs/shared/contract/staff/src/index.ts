export type * from './approval-routes';
export * from './constants';
export type * from './log-routes';
export type * from './player-routes';
export type * from './routes';
export type * from './erasure-routes';
export type * from './player-file-routes';
export type * from './backup-routes';
