export * from './code-texts';
export type * from './auth-routes';
export * from './constants';
export * from './phone';
export type * from './profile-routes';
export type * from './routes';
export * from './restrictions';
export * from './rules';
export type * from './shapes';
