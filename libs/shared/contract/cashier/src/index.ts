export * from './bank-import';
export type * from './bank-layout-routes';
export * from './constants';
export type * from './routes';
export type * from './shapes';
export type * from './staff-routes';
export type * from './statement-routes';
