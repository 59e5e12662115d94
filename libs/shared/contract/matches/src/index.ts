export * from './constants';
export * from './live-tv';
export type * from './routes';
export type * from './score-shapes';
export type * from './shapes';
