export * from './constants';
export type * from './content-shapes';
export type * from './message-routes';
export type * from './routes';
