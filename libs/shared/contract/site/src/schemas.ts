export * from './content-shapes';
export * from './message-routes';
export * from './page-shapes';
export * from './routes';
