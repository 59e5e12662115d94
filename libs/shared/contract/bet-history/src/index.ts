export * from './constants';
export type * from './routes';
