export * from './chance';
export * from './command-line';
export * from './http';
export * from './node';
export * from './postgres';
export * from './processes';
export * from './redis';
