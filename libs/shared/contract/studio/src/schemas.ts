export * from './draft-shapes';
export * from './routes';
