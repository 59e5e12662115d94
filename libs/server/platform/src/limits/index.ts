export * from './network';
export * from './own-browser';
export * from './tries';
