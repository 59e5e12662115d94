export * from './games';
export * from './ids';
