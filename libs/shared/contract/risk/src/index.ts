export type * from './bet-routes';
export * from './constants';
export type * from './review-routes';
export type * from './routes';
