export { cashierRoutes } from './routes';
export { depositLimitSchema } from './shapes';
