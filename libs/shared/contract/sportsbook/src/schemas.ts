export * from './routes';
export * from './shapes';
