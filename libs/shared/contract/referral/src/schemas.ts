export * from './affiliate-routes';
export * from './routes';
export * from './terms-shapes';
