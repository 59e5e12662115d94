export * from './round-routes';
export * from './routes';
export * from './table-routes';
