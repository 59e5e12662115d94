export { type Brands, createBrands } from './brands';
export { brandsMigrations } from './migrations';
export { BRAND_SETTINGS, servedAmong } from './served-brands';
export { enrolledBrandIds } from './enrol';
export type { BrandData } from './studio/context';
export { storedDefinitions } from './stored-definitions';
