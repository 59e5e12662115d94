export { casinoRoutes } from './routes';
