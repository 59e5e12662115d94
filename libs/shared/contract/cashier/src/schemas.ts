export { cashierRoutes } from './routes';
