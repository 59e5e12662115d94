export * from './constants';
export * from './mail-texts';
export type * from './routes';
export type * from './sender-routes';
export type * from './shapes';
export type * from './staff-routes';
export * from './excerpt';
