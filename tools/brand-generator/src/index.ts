export { makeBrand } from './make-brand';
export type { BrandRequest } from './plan';
export { writeBrand } from './write-brand';
