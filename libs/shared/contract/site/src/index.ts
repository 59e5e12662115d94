export * from './constants';
export type * from './content-shapes';
export type * from './message-routes';
export * from './page-text';
export * from './rich-text';
export type * from './routes';
