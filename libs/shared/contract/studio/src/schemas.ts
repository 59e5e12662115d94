export * from './draft-shapes';
export * from './export-shapes';
export * from './routes';
export * from './words-routes';
