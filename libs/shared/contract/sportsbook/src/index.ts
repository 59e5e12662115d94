export * from './constants';
export type * from './routes';
export type * from './shapes';
