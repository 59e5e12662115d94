export * from './auth-routes';
export * from './profile-routes';
export * from './routes';
export * from './shapes';
