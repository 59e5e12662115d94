export { makeBrand, type BrandRequest } from './make-brand';
export { writeBrand } from './write-brand';
