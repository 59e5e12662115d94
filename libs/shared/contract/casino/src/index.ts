export * from './constants';
export type * from './events';
export type * from './round-routes';
export type * from './routes';
export type * from './table-routes';
export * from './tables';
