export * from './constants';
export type * from './events';
