export type * from './routes';
