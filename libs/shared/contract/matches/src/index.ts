export * from './constants';
export type * from './events';
export * from './live-tv';
export type * from './routes';
export type * from './score-shapes';
export type * from './shapes';
