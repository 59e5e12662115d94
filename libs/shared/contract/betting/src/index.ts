export * from './constants';
export * from './events';
export type * from './market-routes';
export type * from './order-routes';
export type * from './result-routes';
export type * from './routes';
export type * from './staff-routes';
export type * from './staff-shapes';
