export * from './constants';
export type * from './routes';
export type * from './shapes';
export type * from './staff-routes';
export * from './actions';
