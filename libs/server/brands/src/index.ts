export * from './brands';
export * from './migrations';
export { BRAND_SETTINGS, servedAmong } from './served-brands';
