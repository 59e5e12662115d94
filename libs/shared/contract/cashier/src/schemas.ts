export { exportedGatewaysSchema } from './gateway-shapes';
export { cashierRoutes } from './routes';
export { depositLimitSchema } from './shapes';
