export * from './routes';
export * from './shapes';
export * from './staff-routes';
