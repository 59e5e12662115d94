export * from './constants';
export * from './figures';
export * from './movements';
export type * from './routes';
