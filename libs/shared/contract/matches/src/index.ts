export * from './constants';
export type * from './events';
export * from './result-path';
export type * from './routes';
export * from './score-notation';
export type * from './score-shapes';
export type * from './shapes';
export * from './sports';
export * from './market-names';
