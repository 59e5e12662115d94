export type * from './affiliate-routes';
export * from './constants';
export * from './earnings';
export type * from './routes';
export type * from './terms-shapes';
