export { createRisk } from './risk';
