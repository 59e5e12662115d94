export * from './bank-layout-routes';
export * from './routes';
export * from './shapes';
export * from './staff-routes';
export * from './statement-routes';
