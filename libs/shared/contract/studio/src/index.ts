export * from './addresses';
export * from './constants';
export type * from './draft-shapes';
export type * from './export-shapes';
export type * from './preview-message';
export type * from './routes';
export * from './site-parts';
export type * from './words-routes';
