export * from './content-shapes';
export * from './message-routes';
export * from './routes';
