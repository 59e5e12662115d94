export * from './amount';
export * from './decimal';
export * from './digits';
export * from './rounding';
export * from './typed';
