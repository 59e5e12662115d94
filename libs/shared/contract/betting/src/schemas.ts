export * from './market-routes';
export * from './order-routes';
export * from './routes';
export * from './staff-routes';
export * from './staff-shapes';
export * from './result-routes';
