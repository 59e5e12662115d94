export * from './constants';
export * from './events';
export type * from './routes';
export type * from './shapes';
export type * from './staff-routes';
