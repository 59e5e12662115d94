export * from './events';
export * from './routes';
export * from './score-shapes';
export * from './shapes';
export * from './log-shapes';
